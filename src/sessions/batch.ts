import { Random } from '../base/random.ts';
import { placeOf, type Result, type Standing } from '../engine/board.ts';
import type { Change, Context, Game, GameState, Step } from '../engine/game.ts';
import { IN_FORM } from '../engine/move-id.ts';
import type { Kept } from '../store/collection.ts';
import type { Phrase } from '../text/language.ts';
import type { Input, Queued, Reply } from './input.ts';
import type { Runtime } from './runtime.ts';
import { frameOf, type Session, withoutPlayer } from './session.ts';
import { TEXT } from './text/index.ts';

export interface Rules {
  readonly game: Game;
  readonly decks: Runtime['decks'];
  /** A turn's clock is `held` until it is shown, and `unfair` if an answer could not get through. */
  readonly clock: 'running' | 'held' | 'unfair';
}

/** What comes of the inputs that one save covers. */
export interface Batch {
  readonly session: Session;
  /** How many inputs, from the front of the queue. */
  readonly taken: number;
  readonly replies: readonly Reply[];
  /** What of the message has changed. */
  readonly change: 'nothing' | 'line' | 'screen';
  readonly result: Result | undefined;
  readonly otherResults: readonly Result[];
  readonly keep: readonly Kept[];
  /** The game's only player asked to be forgotten. */
  readonly isErased: boolean;
}

type Rule = (state: GameState, context: Context) => Step<GameState> | undefined;
type Press = Input & { kind: 'press' };

/** Steps inputs through a game's rules, until none is left or a result has to be saved. */
export function fold(rules: Rules, session: Session, queue: readonly Queued[]): Batch {
  let batch: Batch = {
    session,
    taken: 0,
    replies: [],
    change: 'nothing',
    result: undefined,
    otherResults: [],
    keep: [],
    isErased: false,
  };
  for (const { input, at } of queue) {
    if (input.kind !== 'forget') batch = catchUp(rules, batch, at);
    if (isClosed(batch)) break;
    batch = { ...take(rules, batch, input, at), taken: batch.taken + 1 };
    if (isClosed(batch)) break;
  }
  return batch;
}

/** Tells the game how its result placed, which may call for a form in answer to the last press. */
export function ranked(rules: Rules, batch: Batch, standing: Standing, at: number): Batch {
  const placed = { ...batch, session: { ...batch.session, standing } };
  const [next, step] = apply(rules, placed, at, (state, context) =>
    rules.game.ranked?.(state, placeOf(standing.all, context.id), context),
  );
  const last = next.replies.at(-1);
  if (!('form' in step) || !step.form || last?.how !== 'update') return next;
  const reply: Reply = { request: last.request, how: 'form', form: step.form };
  return { ...next, replies: [...next.replies.slice(0, -1), reply] };
}

function isClosed({ result, otherResults, isErased }: Batch): boolean {
  return result !== undefined || otherResults.length > 0 || isErased;
}

/** Runs out whatever was due by `at`. This alone decides between a press and a deadline. */
function catchUp(rules: Rules, batch: Batch, at: number): Batch {
  const { timer } = rules.game;
  const deadlineOf = ({ session }: Batch): number => timer?.deadline(session.state) ?? Infinity;
  const isDue = (each: Batch): boolean =>
    rules.clock !== 'held' && at - each.session.paused >= deadlineOf(each);
  if (!isDue(batch))
    return at < batch.session.idleAt ? batch : take(rules, batch, { kind: 'end', why: 'idle' }, at);

  const isUnfair = rules.clock === 'unfair' || batch.session.cutOff === deadlineOf(batch);
  const [next] = apply(rules, batch, at, (state, context) =>
    isUnfair ? timer?.outage?.(state, context, 'cut-off') : undefined,
  );
  if (!isDue(next)) return next;
  return apply(rules, next, at, (state, context) => timer?.timeout(state, context))[0];
}

function take(rules: Rules, batch: Batch, input: Input, at: number): Batch {
  const { game } = rules;
  const { session } = batch;
  const step = (rule: Rule): Batch => apply(rules, batch, at, rule)[0];
  switch (input.kind) {
    case 'press':
      return press(rules, batch, input, at);
    case 'open':
      return replying(batch, { request: input.request, how: 'open' });
    case 'end':
      return step((state, context) => game.interrupt(state, input.why, context));
    case 'void':
      return step((state, context) => game.timer?.outage?.(state, context, 'down'));
    case 'cut-off':
      return { ...batch, session: { ...session, cutOff: game.timer?.deadline(session.state) } };
    case 'forget':
      return session.owner.id === input.playerId && game.slot !== 'channel'
        ? { ...batch, change: 'screen', isErased: true }
        : { ...batch, change: 'screen', session: withoutPlayer(session, game, input.playerId) };
    case 'wake':
      return batch;
  }
}

function press(rules: Rules, batch: Batch, input: Press, at: number): Batch {
  const { game } = rules;
  const { request, turn, move, index, isAside } = input;
  const { state, owner } = batch.session;
  const { player, value, isModerator } = request;
  const refuse = (text: Phrase): Batch =>
    replying(batch, { request, isAside, how: 'refuse', text });
  if (game.slot !== 'channel' && player.id !== owner.id)
    return refuse(TEXT.say('notYours', game.command));
  if (!Object.hasOwn(game.moves, move)) return refuse(TEXT.say('unknownMove'));
  if (state.over && isAside) return refuse(TEXT.say('alreadyOver', game.command));
  if (state.over || (turn !== state.turn && !isAside && !game.anyTurn?.includes(move))) {
    // What was typed must not seem to have been marked.
    const text = game.tooLate?.[move] ?? (index === IN_FORM && TEXT.say('formTooLate'));
    return text ? refuse(text) : replying(batch, { request, how: 'stale' });
  }
  const [stepped, step] = apply(rules, batch, at, (_, context) =>
    game.moves[move]?.(state, { index, value, player, isModerator }, context),
  );
  if ('refusal' in step) return refuse(step.refusal);
  const idleAt = at + game.idleLimit;
  const next = stepped === batch ? batch : { ...stepped, session: { ...stepped.session, idleAt } };
  if (step.form) return replying(next, { request, isAside, how: 'form', form: step.form });
  if (step.aside) return replying(next, { request, isAside, how: 'aside', screen: step.aside });
  if (step.reply) return replying(next, { request, isAside, how: 'confirm', text: step.reply });
  return replying(next, { request, isAside, how: 'update' });
}

function replying(batch: Batch, reply: Reply): Batch {
  return { ...batch, replies: [...batch.replies, reply] };
}

function apply({ decks }: Rules, batch: Batch, at: number, rule: Rule): [Batch, Step<GameState>] {
  const { session } = batch;
  const { state } = session;
  if (state.over) return [batch, { state }];
  const random = new Random(session.seed);
  const context = { ...frameOf(session, decks), now: at - session.paused, date: at, random };
  const step = rule(state, context) ?? { state };
  const isIdle = 'refusal' in step || step.state === state;
  return [isIdle ? batch : changed(batch, step, random.seed), step];
}

function changed(batch: Batch, change: Change<GameState>, seed: number): Batch {
  const { serial, pending } = batch.session;
  const progress = change.progress?.map((each, n) => ({ ...each, serial: serial + n })) ?? [];
  return {
    ...batch,
    session: {
      ...batch.session,
      state: change.state,
      seed,
      serial: serial + progress.length,
      pending: [...pending, ...progress],
    },
    change: change.reply && batch.change !== 'screen' ? 'line' : 'screen',
    result: batch.result ?? change.result,
    otherResults: batch.otherResults.concat(change.otherResults ?? []),
    keep: batch.keep.concat(change.keep ?? []),
  };
}
