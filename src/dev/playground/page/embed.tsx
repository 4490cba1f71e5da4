import type { VNode } from 'preact';
import type { Embed, EmbedField, Picture } from '../../stand-in/wire.ts';
import { localUrl } from './connection.ts';
import { Icon } from './icons.tsx';
import { WORDS } from './language.ts';
import { Markdown } from './markdown.tsx';
import { Timestamp } from './timestamp.tsx';

const GRID_COLUMNS = 6;
/** On a short screen, a picture under more lines than these would be out of sight. */
const LINES_OVER_PICTURE = 4;

export function EmbedView({ embed }: { embed: Embed }): VNode {
  const { title, url, description, color, author, footer, timestamp, thumbnail, image } = embed;
  const { fields = [] } = embed;
  const spans = spansOf(fields, thumbnail ? 2 : 3);
  const stripe = typeof color === 'number' ? `#${color.toString(16).padStart(6, '0')}` : '';
  const heading = title && <Markdown source={title} setting="inline" />;
  const isWordy = (description ?? '').split('\n').length > LINES_OVER_PICTURE;
  const layout = image ? ['with-image', ...(isWordy ? ['wordy'] : [])] : [];
  return (
    <div class={['embed', ...layout].join(' ')} style={{ borderLeftColor: stripe }}>
      <div class="embed-top">
        <div class="embed-text">
          {author && (
            <p class="embed-author">
              {author.icon_url && <PictureView picture={{ url: author.icon_url }} />}
              {author.name}
            </p>
          )}
          {heading && (
            <h2 class="embed-title">
              {url ? (
                <a href={url} target="_blank" rel="noreferrer">
                  {heading}
                </a>
              ) : (
                heading
              )}
            </h2>
          )}
          {description && (
            <div class="markdown">
              <Markdown source={description.trim()} />
            </div>
          )}
          {fields.length > 0 && (
            <dl class="embed-fields">
              {fields.map(({ name, value, inline }, index) => (
                <div class={inline ? undefined : 'whole-row'} style={{ '--span': spans[index] }}>
                  <dt>
                    <Markdown source={name} setting="inline" />
                  </dt>
                  <dd class="markdown">
                    <Markdown source={value.trim()} setting="field" />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {thumbnail && <PictureView picture={thumbnail} class="embed-thumbnail" />}
      </div>
      {image && <PictureView picture={image} class="picture" />}
      {(footer || timestamp) && (
        <p class="embed-footer">
          {footer?.icon_url && <PictureView picture={{ url: footer.icon_url }} />}
          <span>
            {footer?.text}
            {footer && timestamp && ' • '}
            {timestamp && <Timestamp ms={Date.parse(timestamp)} format="f" />}
          </span>
        </p>
      )}
    </div>
  );
}

/** A picture from elsewhere is a link, since the page loads nothing from the internet. */
export function PictureView(props: { picture: Picture; class?: string }): VNode {
  const { url, description = '', width, height } = props.picture;
  const src = localUrl(url);
  if (!src) {
    return (
      <a class="outside-picture" href={url} target="_blank" rel="noreferrer">
        {WORDS.outsidePicture(URL.parse(url)?.host ?? url)}
        <Icon name="outside" />
      </a>
    );
  }
  // With its shape known, a picture takes up its place before it loads, and nothing jumps.
  const style = width && height ? { '--width': `${width}px`, '--ratio': width / height } : {};
  return <img class={props.class} src={src} alt={description} style={style} />;
}

/** Inline fields share a row equally, up to `perRow` of them. Any other field has its own. */
function spansOf(fields: readonly EmbedField[], perRow: number): number[] {
  const rows: EmbedField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < perRow) row.push(field);
    else rows.push([field]);
  }
  return rows.flatMap((row) => row.map(() => GRID_COLUMNS / row.length));
}
