import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FORMATS } from '../../../text/formats.ts';
import { MessageFlag, type Attachment, type Message } from '../../stand-in/wire.ts';
import { localUrl, type Act } from './connection.ts';
import { Controls } from './controls.tsx';
import { EmbedView, PictureView } from './embed.tsx';
import { restFocus } from './focus.ts';
import { Icon } from './icons.tsx';
import { LANGUAGE, WORDS } from './language.ts';
import { Markdown } from './markdown.tsx';
import { Timestamp } from './timestamp.tsx';

const DOUBLE_CLICK_MS = 400;

interface Props {
  readonly message: Message;
  readonly act: Act;
}

export function MessageView({ message, act }: Props): VNode {
  const { id, author, content, embeds, attachments, flags } = message;
  const { user, name: command } = message.interaction_metadata ?? {};
  const isPrivate = Boolean(flags & MessageFlag.ephemeral);
  const player = user?.global_name;
  const dismiss = (): void => {
    restFocus();
    // The bot never hears of a dismissal, so it would take a double click's second half for a press.
    document.addEventListener('click', (event) => event.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(DOUBLE_CLICK_MS),
    });
    void act({ kind: 'dismiss', messageId: id });
  };

  return (
    <article
      ref={useKeptFocus()}
      id={`message-${id}`}
      class={isPrivate ? 'message private' : 'message'}
      tabIndex={-1}
      aria-label={player ? WORDS.answering(author.username, player) : author.username}
    >
      {player && (
        <p class="cause">{command ? WORDS.used(player, `/${command}`) : WORDS.forPlayer(player)}</p>
      )}
      <img class="portrait" src="/icon.png" alt="" />
      <p class="byline">
        <strong>{author.username}</strong>
        <span class="badge">{WORDS.bot}</span>
        <Timestamp ms={Date.parse(message.timestamp)} format="t" />
      </p>
      <div class="body">
        {Boolean(flags & MessageFlag.loading) && <p class="thinking">{WORDS.thinking}</p>}
        {content && (
          // Above an embed this is a ticking countdown, which must not talk over the question.
          <div class="markdown" aria-live={embeds.length > 0 ? 'off' : undefined}>
            <Markdown source={content} />
          </div>
        )}
        {attachments.map((file) => (
          <AttachmentView key={file.id} file={file} />
        ))}
        {embeds.map((embed) => (
          <EmbedView embed={embed} />
        ))}
        {message.components.length > 0 && <Controls message={message} act={act} />}
        {isPrivate && (
          <p class="private-note">
            <Icon name="eye" /> {WORDS.onlyYou} ·<button onClick={dismiss}>{WORDS.dismiss}</button>
          </p>
        )}
      </div>
    </article>
  );
}

function AttachmentView({ file }: { file: Attachment }): VNode {
  if (file.content_type.startsWith('image/')) return <PictureView picture={file} class="picture" />;
  const { number, decimal } = FORMATS(LANGUAGE);
  const size =
    file.size < 1024
      ? WORDS.bytes(number(file.size))
      : WORDS.kilobytes(decimal(file.size / 1024, 1));
  return (
    <a class="file" href={localUrl(file.url)} download={file.filename}>
      <Icon name="file" />
      <span>
        <strong>{file.filename}</strong> <small>{size}</small>
      </span>
      <Icon name="download" />
    </a>
  );
}

/** When an edit removes or disables the focused control, its message takes the focus. */
function useKeptFocus(): RefObject<HTMLElement | null> {
  const article = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  const hadFocus = article.current?.contains(focused);
  useLayoutEffect(() => {
    if (hadFocus && (focused !== document.activeElement || focused?.matches(':disabled'))) {
      article.current?.focus({ preventScroll: true });
    }
  });
  return article;
}
