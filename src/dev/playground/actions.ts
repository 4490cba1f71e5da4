// Does on the stand-in what a player did on the page.
import * as v from 'valibot';
import { OBJECT } from '../../store/shape.ts';
import { InputError } from '../stand-in/api-error.ts';
import { checkModal } from '../stand-in/message-limits.ts';
import type { Exchange, UserClient, StandIn } from '../stand-in/stand-in.ts';
import { MessageFlag } from '../stand-in/wire.ts';
import type { Visit } from './cast.ts';
import { type Action, MILESTONES, type Reply } from './protocol.ts';
import type { Skips } from './skips.ts';
import { TEXT } from './text/index.ts';

const id = v.pipe(v.string(), v.maxLength(100));
const text = v.pipe(v.string(), v.maxLength(4000));
const file = v.object({
  name: v.pipe(v.string(), v.maxLength(255), v.regex(/^\P{Cs}+$/u)),
  base64: v.string(),
});
const picked = v.pipe(v.array(id), v.maxLength(25));
const form = v.object({
  id,
  sourceId: v.optional(id),
  modal: v.pipe(v.unknown(), v.transform(checkModal)),
});

const actionSchema: v.GenericSchema<unknown, Action> = v.variant('kind', [
  v.object({
    kind: v.literal('send'),
    line: text,
    files: v.optional(v.pipe(OBJECT, v.record(id, file))),
  }),
  v.object({ kind: v.literal('autocomplete'), line: text }),
  v.object({ kind: v.literal('press'), messageId: id, customId: id }),
  v.object({
    kind: v.literal('pick'),
    messageId: id,
    customId: id,
    values: picked,
  }),
  v.object({
    kind: v.literal('submit'),
    form,
    values: v.pipe(OBJECT, v.record(id, v.union([text, picked]))),
  }),
  v.object({ kind: v.literal('skip'), to: v.picklist(MILESTONES) }),
  v.object({ kind: v.literal('dismiss'), messageId: id }),
]);

export function parseAction(bytes: Buffer): Action | undefined {
  try {
    return v.parse(actionSchema, JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

export async function perform(
  action: Action,
  visit: Visit,
  standIn: StandIn,
  skips?: Skips,
): Promise<Reply> {
  try {
    if (action.kind === 'skip') return (await skips?.to(action.to, visit)) ?? {};
    if (action.kind === 'dismiss') return dismiss(action.messageId, visit.client, standIn);
    return await replyTo(start(action, visit.client), visit);
  } catch (error) {
    if (error instanceof InputError) return { problem: error.phrase(visit.language) };
    throw error;
  }
}

function start(
  action: Exclude<Action, { kind: 'dismiss' | 'skip' }>,
  client: UserClient,
): Exchange {
  switch (action.kind) {
    case 'send': {
      const files = Object.entries(action.files ?? {}).map(
        ([option, { name, base64 }]) =>
          [option, { name, data: Buffer.from(base64, 'base64') }] as const,
      );
      return client.send(action.line, Object.fromEntries(files));
    }
    case 'autocomplete':
      return client.autocomplete(action.line);
    case 'press':
      return client.press(action.messageId, action.customId);
    case 'pick':
      return client.pick(action.messageId, action.customId, ...action.values);
    case 'submit': {
      const { modal, sourceId } = action.form;
      return client.submit({ modal: () => modal, sourceId }, action.values);
    }
  }
}

async function replyTo(exchange: Exchange, { language }: Visit): Promise<Reply> {
  const { timedOut, modal, choices } = await exchange.outcome;
  if (timedOut) {
    const { refusal } = await exchange.response;
    const words = TEXT(language);
    return { problem: refusal ? words.refused(refusal.message) : words.silent };
  }
  return modal ? { form: { id: exchange.id, sourceId: exchange.sourceId, modal } } : { choices };
}

function dismiss(messageId: string, client: UserClient, standIn: StandIn): Reply {
  const message = standIn.message(messageId);
  if (!message) return {};
  if (!client.sees(message) || !(message.flags & MessageFlag.ephemeral)) {
    throw new InputError(TEXT.say('notYours'));
  }
  standIn.deleteMessage(messageId);
  return {};
}
