import type { BackgroundTasks } from '../base/background-tasks.ts';
import type { Batch } from './batch.ts';
import type { GameMessage } from './game-message.ts';
import type { Reply } from './input.ts';
import type { Delivery, Request } from './request.ts';
import { movePrefixOf, type Session, TOKEN_LIFE } from './session.ts';

/** Each player's latest private reply. They keep only that, or the game would leave a phone's screen. */
export type LatestReplies = Map<string, Request>;

/** Answers every request of a saved batch, and brings the game's message up to date. */
export function sendReplies(
  { replies, session, change }: Batch,
  message: GameMessage,
  latest: LatestReplies | undefined,
  tasks: BackgroundTasks,
): void {
  if (change === 'screen') message.outdate();
  for (const reply of replies) {
    const { request } = reply;
    if (reply.isAside) tasks.track(answerAside(reply, session));
    else if ('text' in reply || 'screen' in reply) {
      const tell = (): Promise<void> => replace(reply, session, latest);
      const mayRenew = reply.how !== 'refuse' || !message.isCurrent;
      tasks.track(mayRenew && message.wantsToken ? message.renew(request).then(tell) : tell());
    } else if (reply.how !== 'form') message.answer(request, reply.how);
    // Once deferred it is too late for a form, but the screen has a button that opens it.
    else if (!request.canOpenForm) message.answer(request, 'update');
    else tasks.track(request.openForm(reply.form, { movePrefix: movePrefixOf(session) }));
  }
  if (change === 'line') message.tick('soon');
  message.flush();
}

/** Such a press's token edits the aside, so the game's message must never take it. */
function answerAside(reply: Reply, session: Session): Promise<Delivery> {
  const { request } = reply;
  const drawing = { movePrefix: movePrefixOf(session, true) };
  if ('screen' in reply) return request.update(reply.screen(request.language), drawing);
  if ('text' in reply) return request.tell(reply.text(request.language));
  return 'form' in reply ? request.openForm(reply.form, drawing) : request.acknowledge();
}

async function replace(
  reply: Extract<Reply, { text: unknown } | { screen: unknown }>,
  session: Session,
  latest?: LatestReplies,
): Promise<void> {
  const { request } = reply;
  const { language } = request;
  const delivery = await ('text' in reply
    ? request.tell(reply.text(language))
    : request.reply(reply.screen(language), true, { movePrefix: movePrefixOf(session, true) }));
  if (delivery === 'failed') return;
  const previous = latest?.get(request.player.id);
  latest?.set(request.player.id, request);
  if (previous && request.receivedAt - previous.receivedAt < TOKEN_LIFE) await previous.retract();
}
