import { DAY } from '../../base/clock.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { PostName } from '../../challenges/posts.ts';
import type { Player } from '../../engine/game.ts';
import { isAloneWithBot, type Request } from '../../sessions/request.ts';
import type { Found } from '../../store/record-store.ts';
import { boldName, timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { withStandIns } from '../tries.ts';
import {
  DAYS_KEPT,
  type Duel,
  DUELS,
  type DuelTopic,
  type DuelSoFar,
  TIME_TO_PLAY,
} from './duel.ts';
import { duel as game } from './index.ts';
import { type OpenDuel, openDuel } from './open-duels.ts';
import { drawAgain, drawDuel } from './questions.ts';
import type { Options } from './rules.ts';
import { goneScreen, resultScreen } from './screen.ts';
import { end, withDuel } from './settle.ts';
import { TEXT } from './text/index.ts';

// What `/duel` and a duel's buttons do.

export interface Proposal {
  readonly topic: DuelTopic;
  /** With none it is an open challenge. */
  readonly opponent?: Player;
  /** For a rematch: what must not be asked again. */
  readonly asked?: Duel['asked'];
}

export async function challenge(request: Request, proposal: Proposal, parts: Parts): Promise<void> {
  const { scope, player, language, receivedAt } = request;
  const { challenges, posts } = parts;
  const { topic, opponent } = proposal;
  if (!opponent && isAloneWithBot(request)) throw new Refusal(TEXT.say('nobodyHere'));
  const sides: Duel['sides'] = opponent ? [player, opponent] : [player];
  const { draw, asked } = await drawDuel(scope, { ...proposal, sides }, parts);
  const id = BigInt(request.id).toString(36);
  const dueAt = receivedAt + TIME_TO_PLAY;
  const duel = { id, topic, language, dueAt, keptUntil: dueAt + DAYS_KEPT * DAY, sides, asked };
  const writes = challenges.writesOf(DUELS, scope, duel, draw);
  const open = await openDuel(scope, duel, player.id, writes, parts);
  if (!open) return posts.publish(request, postName(scope, id));
  // One whose message was deleted, or never got out, can only be played if it is posted again.
  if (open.scope === scope && (await posts.isLost(postName(scope, open.id))))
    return posts.publish(request, postName(scope, open.id));
  throw await openAlready(open, player, opponent, parts);
}

export async function rematch(request: Request, id: string, parts: Parts): Promise<void> {
  const duel = await parts.records.get(DUELS.terms, request.scope, id);
  if (!duel) throw new Refusal(TEXT.say('gone'));
  const other = duel.sides[1 - placeOf(request, duel)];
  const opponent = other && { id: other.id, name: other.name };
  await challenge(request, { topic: duel.topic, opponent, asked: duel.asked }, parts);
}

export async function play(request: Request, id: string, parts: Parts): Promise<void> {
  const { scope, language } = request;
  await press(request, id, parts, async (soFar) =>
    begin(request, await seated(request, soFar, parts), parts),
  );
  if ((await request.moveAside(TEXT(language).getReady)) !== 'shown') return;
  await parts.sessions.start(request, game, {
    isPrivate: true,
    challenge: id,
    // A try that was under way at the press may have ended since.
    prepare: () => withDuel(scope, id, parts, (now) => begin(request, stillOpen(now).duel, parts)),
  });
}

/** Whoever has begun knows how they are doing, and may not back out. */
export function decline(request: Request, id: string, parts: Parts): Promise<void> {
  return press(request, id, parts, (soFar) => {
    const { duel, tries } = soFar;
    if (duel.sides.length === 1 && duel.sides[0].id !== request.player.id)
      throw new Refusal(TEXT.say('notYoursToWithdraw', boldName(duel.sides[0].name)));
    const place = placeOf(request, duel);
    if (tries[place]) throw new Refusal(TEXT.say('cannotDecline'));
    return end(request.scope, soFar, place === 0 ? 'withdrawn' : 'declined', parts);
  });
}

export async function showResult(request: Request, id: string, parts: Parts): Promise<void> {
  const { scope, language } = request;
  const soFar = await withDuel(scope, id, parts, (found) => found);
  if (soFar && !soFar.duel.ending)
    throw new Refusal(TEXT.say('noResultYet', timestamp(soFar.duel.dueAt, 'R')));
  await request.update(soFar ? resultScreen(soFar, language) : goneScreen(language));
}

/** The post is put right whatever becomes of the press. */
async function press(
  request: Request,
  id: string,
  parts: Parts,
  act: (soFar: DuelSoFar) => Promise<unknown>,
): Promise<void> {
  await request.acknowledge();
  try {
    await withDuel(request.scope, id, parts, (soFar) => act(stillOpen(soFar)));
  } finally {
    await parts.posts.pressed(request, postName(request.scope, id));
  }
}

/** The first other person to press takes an open challenge. */
async function seated(
  request: Request,
  { duel: open, tries }: DuelSoFar,
  parts: Parts,
): Promise<Duel> {
  const { scope, player } = request;
  const [challenger, opponent] = open.sides;
  if (opponent || challenger.id === player.id) return open;
  let duel: Duel = { ...open, sides: [challenger, player] };
  let writes = DUELS.terms.put(scope, duel.id, duel);
  // While nobody has seen its questions, they can still avoid what both have met.
  const fresh = !tries[0] && (await drawAgain(scope, duel, parts));
  if (fresh) {
    duel = { ...duel, asked: fresh.asked };
    writes = parts.challenges.writesOf(DUELS, scope, duel, fresh.draw);
  }
  const other = await openDuel(scope, duel, player.id, writes, parts);
  if (other) throw await openAlready(other, player, challenger, parts);
  return duel;
}

async function begin(request: Request, duel: Duel, parts: Parts): Promise<Options> {
  placeOf(request, duel);
  const admission = { tries: 1, whenGone: TEXT.say('gone') };
  const begun = await parts.challenges.begin(DUELS, request, duel, admission);
  if (!begun) throw new Refusal(TEXT.say('playedAlready'));
  const current = await withStandIns(
    begun,
    request.scope,
    begun.current.answers.length,
    parts.picker,
  );
  return { ...current, dueAt: duel.dueAt, topic: duel.topic };
}

async function openAlready(
  { scope, id, record }: Found<OpenDuel>,
  player: Player,
  other: Player | undefined,
  { challenges }: Parts,
): Promise<Refusal> {
  const lapses = timestamp(record.until, 'R');
  if (!other) return new Refusal(TEXT.say('challengingAlready', lapses));
  const own = (await challenges.entry(DUELS, scope, id, player.id))?.tries[0];
  const line = own ? (own.isOver ? 'theirTurn' : 'finishFirst') : 'openAlready';
  return new Refusal(TEXT.say(line, boldName(other.name), lapses));
}

function stillOpen(soFar: DuelSoFar | undefined): DuelSoFar {
  if (!soFar || soFar.duel.ending) throw new Refusal(TEXT.say('over'));
  return soFar;
}

function placeOf({ player }: Request, { sides }: Duel): number {
  const place = sides.findIndex(({ id }) => id === player.id);
  if (place < 0) throw new Refusal(TEXT.say('notYours'));
  return place;
}

function postName(scope: string, id: string): PostName {
  return { scope, game: DUELS.name, id };
}
