import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Language, LANGUAGES } from '../../src/text/language.ts';
import { Random } from '../../src/base/random.ts';
import { checkEmbeds, checkRows } from '../../src/dev/stand-in/message-limits.ts';
import { messageBody } from '../../src/discord/message-body.ts';
import type { Context, Game, GameState, Step } from '../../src/engine/game.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { CAPITAL_INPUTS } from '../../src/games/capitals/board.ts';
import { LESSON_LENGTH, lessonOf } from '../../src/games/capitals/lesson.ts';
import { GAMES } from '../../src/games/index.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import { NO_FACTS, planFocus } from '../../src/players/learning/fact-memory.ts';
import { OPERATIONS } from '../../src/questions/arithmetic/operation.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { DECK_NAMES } from '../../src/questions/capitals/deck.ts';
import { triviaQuestion } from '../../src/questions/trivia/questions.ts';

const decks = loadDecks().en;
// The longest that anything can be, in characters that double when they are escaped.
const playerNumber = (n: number) => ({ id: String(10n ** 19n + BigInt(n)), name: '*'.repeat(32) });
const owner = playerNumber(0);
const entries = Array.from({ length: 10 }, (_, n) => ({
  id: `${n}`,
  at: 0,
  player: playerNumber(n),
  figures: {},
}));
const frame = {
  id: 'z'.repeat(13),
  owner,
  isPrivate: false,
  inServer: true,
  language: 'en' as Language,
  decks,
  standing: { all: entries.slice(0, 3), today: entries },
};

function trivia(length: number, random: Random) {
  const subject = {
    kind: 'trivia',
    pack: 'p'.repeat(10),
    id: 'q'.repeat(10),
    seen: { edition: 'e', position: 0 },
  } as const;
  return Array.from({ length }, () => {
    const [answer, ...wrong] = ['_', '~', '|', '`']
      .slice(0, random.between(2, 4))
      .map((mark) => mark.repeat(QUESTION_LIMITS.choiceLength));
    const source = {
      question: '*'.repeat(QUESTION_LIMITS.questionLength),
      answer,
      wrong,
      explanation: '['.repeat(QUESTION_LIMITS.explanationLength),
    };
    return triviaQuestion(source, subject, random);
  });
}

const topic = {
  pack: { id: 'p'.repeat(10), name: '_'.repeat(32) },
  category: { id: 'c'.repeat(10), name: '_'.repeat(100) },
};

const begun = (challengeId: string, length: number, random: Random) => ({
  challengeId,
  keptUntil: 0,
  seed: 0,
  earlierTries: [],
  questions: trivia(length, random),
  current: { language: 'en', order: random.shuffle([...Array(length).keys()]), answers: [] },
});

const OPTIONS: Record<string, (random: Random) => unknown> = {
  millioneh: (random) => ({
    lucky: 28,
    pack: { id: 'p'.repeat(10), name: '_'.repeat(32) },
    questions: trivia(7, random),
  }),
  mathdrill(random) {
    const [operation, range] = [
      random.pick(OPERATIONS),
      random.pick([
        { min: 1, max: 2 },
        { min: 999_990, max: 1_000_000 },
      ]),
    ];
    return {
      operation,
      range,
      input: random.pick(['buttons', 'typed']),
      focus: random.pick([true, false]) ? planFocus(NO_FACTS, operation, range) : undefined,
    };
  },
  sprint: () => ({}),
  capitals(random) {
    const deck = random.pick(DECK_NAMES);
    const ids = random.shuffle(decks[deck].regions.map(({ id }) => id));
    const lesson = lessonOf(ids.slice(0, LESSON_LENGTH));
    return {
      deck,
      input: random.pick(CAPITAL_INPUTS),
      lesson: random.pick([true, false]) ? lesson : undefined,
    };
  },
  party: (random) => ({
    settings: {
      game: 'trivia',
      rounds: 25,
      seconds: 120,
      pace: random.pick(['auto', 'manual']),
      source: 'p'.repeat(10),
      range: { min: 1e6, max: 1e6 },
      category: 'c'.repeat(10),
      difficulty: 'medium',
      teams: random.pick([0, 2, 4]) || undefined,
    },
    packName: '_'.repeat(32),
    category: { id: 'c'.repeat(10), name: '_'.repeat(100) },
    questions: trivia(3, random),
  }),
  quiznight: (random) => ({
    pack: topic.pack,
    seconds: random.pick([0, 600]),
    questions: trivia(3, random),
    rounds: [
      { category: topic.category, from: 0, to: 2 },
      { from: 2, to: 3 },
    ],
  }),
  quiz: (random) => ({
    settings: { topic, count: 50 },
    questions: trivia(random.pick([1, 3, 50]), random),
  }),
  homework: (random) => ({
    assignment: {
      id: 'z'.repeat(13),
      number: 999,
      topic,
      length: 3,
      tries: 2,
      dueAt: 2500 * random.between(1, 2),
    },
    ...begun('z'.repeat(13), 3, random),
  }),
  duel: (random) => ({
    ...begun('z'.repeat(13), 7, random),
    dueAt: 0,
    topic: { game: 'trivia', ...topic },
  }),
  daily: (random) => ({ ...begun('2026-03-04', 9, random), notes: { streak: 1000 } }),
};

type Action = (state: GameState, context: Context) => Step<GameState>;

function actionsOn(game: Game, state: GameState, screen: Screen<string>, hand: Random): Action[] {
  const presses = (screen.rows ?? []).flat().flatMap((control): Action[] => {
    if (!('move' in control) || control.disabled) return [];
    const isGuest = game.slot === 'channel' && ['answer', 'join', 'newTeam'].includes(control.move);
    const press = {
      index: control.index ?? 0,
      value:
        'options' in control ? hand.pick(control.options).value : hand.pick(['1', '_'.repeat(100)]),
      player: isGuest ? playerNumber(hand.between(0, 20)) : owner,
      isModerator: false,
    };
    const move = { type: 'typed', newTeam: 'found' }[control.move] ?? control.move;
    const action: Action = (now, context) => game.moves[move](now, press, context);
    return Array(game.anyTurn?.includes(move) ? 1 : 8).fill(action);
  });
  const { timer } = game;
  const timed: Action[] =
    timer?.deadline(state) === undefined
      ? []
      : [
          (now, context) => timer.timeout(now, context),
          (now, context) => timer.outage?.(now, context, 'cut-off') ?? { state: now },
        ];
  return [...presses, ...timed, (now, context) => game.interrupt(now, 'idle', context)];
}

/** Plays at random to the end. `carry` is what happens to the state between any two actions. */
function play(game: Game, seed: number, carry: (state: GameState) => GameState, by = owner) {
  const [random, hand] = [new Random(seed), new Random(~seed)];
  const around = { ...frame, owner: by, language: hand.pick(LANGUAGES) };
  const context = (now: number) => ({ ...around, now, date: now, random });
  let state = game.start(OPTIONS[game.name](hand), context(0));
  const screens = [game.screen(state, around)];
  for (let now = 1000; !state.over; now += 1000) {
    const action = hand.pick(actionsOn(game, state, screens.at(-1)!, hand));
    const step = action(carry(state), context(now));
    if ('state' in step) state = step.state;
    screens.push(game.screen(carry(state), around));
  }
  // A late picture is a function, which equals no other.
  return screens.map((screen) => ({ ...screen, latePicture: undefined }));
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(GAMES.map((game) => [game.name, game] as const))('%s', (_name, game) => {
  const forAnySeed = (check: (seed: number) => void) =>
    fc.assert(fc.property(fc.integer(), check), { seed: 7, numRuns: 80 });

  test('plays the same from the same seed, reloaded or not, and changes no state in place', () => {
    forAnySeed((seed) => {
      expect(play(game, seed, (state) => JSON.parse(JSON.stringify(state)))).toEqual(
        play(game, seed, frozen),
      );
    });
  });

  test('lets no right-to-left name turn the words beside it around', () => {
    const screens = play(game, 1, (state) => state, { ...owner, name: 'محمد' });
    expect(JSON.stringify(screens)).not.toMatch(/(?<!\u2068)محمد/);
  });

  test("keeps every screen within Discord's limits, and closes with buttons that need no game", () => {
    forAnySeed((seed) => {
      const screens = play(game, seed, (state) => state);
      for (const screen of screens) {
        const { data } = messageBody(screen, {
          movePrefix: `play:${game.name}:${frame.id}:1000000:`,
        });
        const { embeds, components } = JSON.parse(JSON.stringify(data));
        expect(checkEmbeds(embeds)).toHaveLength(
          (screen.verdict ? 2 : 1) + (screen.morePanels?.length ?? 0),
        );
        expect(() => checkRows(components)).not.toThrow();
        expect(JSON.stringify(data)).not.toMatch(/NaN|undefined|Infinity/);
      }
      expect(
        screens
          .at(-1)!
          .rows!.flat()
          .every((control) => 'route' in control),
      ).toBe(true);
    });
  });
});
