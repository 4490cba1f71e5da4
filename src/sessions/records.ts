import * as v from 'valibot';
import { Sighting, Subject } from '../questions/question.ts';
import { collection } from '../store/collection.ts';
import { part } from '../store/shape.ts';
import { LANGUAGES } from '../text/language.ts';
import type { Session } from './session.ts';

const Player = v.object({ id: v.string(), name: v.string() });

const Answer = v.object({
  subject: Subject,
  right: v.boolean(),
  ms: v.number(),
  at: v.number(),
  input: v.picklist(['list', 'buttons', 'typed']),
});

const PendingProgress = v.object({
  playerId: v.string(),
  serial: v.number(),
  answers: v.optional(part(v.array(part(Answer)))),
  seen: v.optional(part(v.array(part(Sighting)))),
  finished: v.optional(part(v.object({ asked: v.number(), right: v.number() }))),
});

const Entry = v.object({
  id: v.string(),
  at: v.number(),
  player: Player,
  figures: v.record(v.string(), v.number()),
});

/**
 * Games under way. The rest of a state is checked by drawing it. They have no index, which every
 * click would pay for: an erasure goes through the live games, which hold the newer state.
 */
export const gamesUnderWay = collection<Session>({
  name: 'game',
  shape: v.object({
    id: v.string(),
    game: v.string(),
    scope: v.string(),
    slot: v.string(),
    owner: Player,
    isPrivate: v.boolean(),
    language: v.picklist(LANGUAGES),
    startedAt: v.number(),
    state: v.object({ turn: v.number(), over: v.boolean() }),
    seed: v.number(),
    paused: v.number(),
    idleAt: v.number(),
    revision: v.number(),
    savedAt: v.number(),
    tokens: v.array(part(v.object({ value: v.string(), at: v.number() }))),
    post: v.optional(v.object({ channelId: v.string(), messageId: v.optional(v.string()) })),
    home: v.optional(part(v.object({ channelId: v.string(), messageId: v.string() }))),
    cutOff: v.optional(part(v.number())),
    pending: v.array(part(PendingProgress)),
    serial: v.number(),
    standing: v.optional(
      part(v.object({ all: v.array(part(Entry)), today: v.array(part(Entry)) })),
    ),
  }),
  withoutSecrets: (session) => ({ ...session, tokens: [] }),
});

/** By shard: when its process was last known to be running. */
export const heartbeats = collection({ name: 'pulse', per: 'bot', shape: v.number() });

export function keyOf({ scope, id }: Session): string {
  return gamesUnderWay.key(scope, id);
}
