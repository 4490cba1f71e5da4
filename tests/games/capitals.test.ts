import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { markedIn, marksOf } from '../../src/games/capitals/lesson.ts';
import { moves, outage, start, timeout, TURN_TIME } from '../../src/games/capitals/rules.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { gameStates } from '../../src/store/migrations/game-states.ts';

const migrated = (state) => gameStates.rewrite('', { game: 'capitals', state })[0][1].state;

const decks = loadDecks();
const owner = { id: '1', name: 'Ada' };

function contextAt(now: number, language = 'en') {
  return {
    id: 'g',
    owner,
    language,
    decks: decks[language],
    now,
    date: now,
    random: new Random(now),
  };
}

function press(state, move, { value = '', index = 0, now = 0, language = 'en' } = {}) {
  return moves[move](state, { value, index, player: owner }, contextAt(now, language));
}

/** A game whose running turn asks for one region. */
function asking(deck: string, id: string, input: string, language = 'en') {
  const used = decks.en[deck].regions.map((region) => region.id).filter((each) => each !== id);
  return press({ ...start({ deck, input }), used }, 'next', { language }).state;
}

/** Plays the Canada deck by a pattern such as "++-", a second a turn. */
function played(pattern: string) {
  let state = start({ deck: 'canada', input: 'list' });
  const asked = [];
  const progress = [];
  for (const [turn, mark] of pattern.split('').entries()) {
    state = press(state, 'next', { now: 5000 * turn }).state;
    asked.push(state.asked.region.id);
    const value = mark === '+' ? state.asked.region.capitals[0] : 'Paris';
    const change = press(state, 'pick', { value, now: 5000 * turn + 1000 });
    progress.push(...(change.progress ?? []));
    state = change.state;
  }
  return { state, asked, progress };
}

test.each([
  ['en', 'list', 'Amsterdam', 'right'],
  ['en', 'list', 'The Hague', 'right'],
  ['en', 'list', 'Brussels', 'wrong'],
  ['fr', 'list', 'La Haye', 'right'],
  ['en', 'typed', 'la haye', 'right'],
  ['fr', 'typed', 'The Hague, Netherlands', 'right'],
  ['fr', 'typed', 'Amsterdam ou La Haye', 'right'],
  ['fr', 'typed', 'Amsterdam ou Rotterdam', 'wrong'],
])('in %s by %s, "%s" is %s for the Netherlands', (language, input, value, outcome) => {
  const before = asking('europe', 'Netherlands', input, language);
  const { state } = press(before, input === 'list' ? 'pick' : 'typed', {
    value,
    now: 1500,
    language,
  });
  const right = outcome === 'right';
  expect(state).toMatchObject({
    turn: before.turn + 1,
    asked: { outcome, given: value },
    total: { attempts: 1, correct: Number(right), ms: 1500 },
    log: [{ subject: { kind: 'region', deck: 'europe', region: 'Netherlands' }, right, input }],
  });
});

test('of four buttons, only the capital is right', () => {
  const state = asking('canada', 'Quebec', 'buttons', 'fr');
  const outcomes = state.asked.choices.map((choice, index) => [
    choice,
    press(state, 'answer', { index, language: 'fr' }).state.asked.outcome,
  ]);
  expect(Object.fromEntries(outcomes)).toEqual({
    Québec: 'right',
    Montréal: 'wrong',
    Gatineau: 'wrong',
    Sherbrooke: 'wrong',
  });
});

test.each([
  ['en', 'Chad', 'Capital of Chad'],
  ['fr', 'Chad', 'Capitale du Tchad'],
  ['fr', 'Democratic Republic of the Congo', 'République démocratique du Congo'],
])('in %s, the form for %s is labelled "%s"', (language, id, label) => {
  const { form } = press(asking('africa', id, 'typed', language), 'type', { language });
  expect(form.boxes[0].label).toBe(label);
});

describe('a turn', () => {
  const running = asking('canada', 'Yukon', 'typed');

  test.each([
    ['times out as an attempt', timeout(running, contextAt(99_000)), 'timeout', 1, TURN_TIME],
    ['is void after an outage', outage(running), 'void', 0, 0],
    ['is not skipped by Next', press(running, 'next'), undefined, 0, 0],
  ])('%s', (_, { state }, outcome, attempts, ms) => {
    expect([state.asked.region.id, state.asked.outcome]).toEqual(['Yukon', outcome]);
    expect(state.total).toEqual({ attempts, correct: 0, ms });
  });

  test('refuses an empty answer', () => {
    expect(press(running, 'typed', { value: ' ' }).refusal('en')).toContain('cost you nothing');
  });

  test('is answered once', () => {
    const { state } = press(running, 'typed', { value: 'Dawson' });
    expect(press(state, 'typed', { value: 'Whitehorse' }).state).toBe(state);
    expect(timeout(state, contextAt(TURN_TIME)).state).toBe(state);
  });

  test('that format 1 stored is remembered under its English name', () => {
    const { id: _id, aliases: _aliases, ...region } = running.asked.region;
    const upgraded = migrated({ ...running, asked: { ...running.asked, region } });
    expect(press(upgraded, 'typed', { value: 'Whitehorse, Yukon' }).state.log).toMatchObject([
      { subject: { region: 'Yukon' }, right: true },
    ]);
  });
});

test('each pass asks every region once, and none comes straight back', () => {
  const { asked } = played('+'.repeat(26));
  expect([new Set(asked.slice(0, 13)).size, new Set(asked.slice(13)).size]).toEqual([13, 13]);
  expect(asked[13]).not.toBe(asked[12]);
});

test.each([
  ['no turns', '', undefined],
  ['nothing right', '---', undefined],
  ['part of a pass', '+-+', { attempts: 3, correct: 2, ms: 3000 }],
  ['only the first pass', `${'+'.repeat(12)}-+++`, { attempts: 13, correct: 12, ms: 13_000 }],
])('the board gets %s', (_, pattern, figures) => {
  const { state, progress } = played(pattern);
  const end = press(state, 'end');
  expect([end.state.over, end.result?.scores[0].figures]).toEqual([true, figures]);
  const answers = [...progress, ...end.progress].flatMap((each) => each.answers);
  expect(answers.map(({ right }) => (right ? '+' : '-')).join('')).toBe(pattern);
});

test.each([
  ['between turns', 'wrong', { queue: ['Quebec'], missed: ['Yukon', 'Alberta'] }],
  ['while a miss is asked again', undefined, { queue: ['Yukon', 'Quebec'], missed: ['Alberta'] }],
])('a lesson that format 1 stored %s loses only its repeats', (_, outcome, upgraded) => {
  const state = asking('canada', 'Yukon', 'list');
  const cards = [
    { name: 'Yukon', turns: 1, misses: 1 },
    { name: 'Alberta', turns: 1, misses: 1 },
    { name: 'Quebec', turns: 0, misses: 0 },
  ];
  const lesson = { queue: ['Yukon', 'Quebec', 'Alberta'], cards };
  const stored = { ...state, asked: { ...state.asked, outcome }, lesson };
  expect(migrated(stored).lesson).toEqual(upgraded);
});

test('misses marked in one language are read in the other, and bad marks name nothing', () => {
  const missed = ['Algeria', 'Chad', 'Zimbabwe'];
  expect(markedIn(decks.fr.africa, marksOf(decks.en.africa, missed))).toEqual(missed);
  expect(markedIn(decks.en.africa, 'xyz')).toEqual([]);
});
