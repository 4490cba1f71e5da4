import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { checkEmbeds, checkRows } from '../../src/dev/stand-in/message-limits.ts';
import { messageBody } from '../../src/discord/message-body.ts';
import type { Context } from '../../src/engine/game.ts';
import { IN_FORM } from '../../src/engine/move-id.ts';
import type { Menu, Screen } from '../../src/engine/screen.ts';
import { quiznight } from '../../src/games/quiznight/index.ts';
import { standings } from '../../src/games/quiznight/marks.ts';
import { roundsOf } from '../../src/games/quiznight/prepare.ts';
import { roundTitle } from '../../src/games/quiznight/screens/parts.ts';
import { scorecardOf } from '../../src/games/quiznight/state.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import { triviaQuestion } from '../../src/questions/trivia/questions.ts';
import { type Language, LANGUAGES } from '../../src/text/language.ts';

type Move = keyof typeof quiznight.moves;

const typed = (answer: string, more = {}): PackQuestion => ({
  kind: 'typed',
  question: `${answer}?`,
  answer,
  ...more,
});
const closest = (value: number, points: number): PackQuestion => ({
  kind: 'number',
  question: 'How many?',
  answer: `~${value}`,
  points,
});
const categoriesOf = (names: (string | undefined)[]) =>
  names.map((name) => (name ? { id: name, name } : undefined));

/** A night in its lobby. Each team is named after its first player, and has the next id from 1. */
function lobby(written: PackQuestion[], teams: string[], language: Language = 'en') {
  const owner = { id: 'host', name: 'host' };
  const context = {
    id: 'night',
    owner,
    language,
    now: 0,
    date: 0,
    random: new Random(1),
  } as Context;
  const seen = { edition: 'e', position: 0 };
  const options = {
    pack: { id: 'pack', name: '_'.repeat(32) },
    questions: written.map((each, n) =>
      triviaQuestion(each, { kind: 'trivia', pack: 'pack', id: `${n}`, seen }),
    ),
    rounds: roundsOf(categoriesOf(written.map(({ category }) => category))),
  };
  const night = {
    state: quiznight.start(options, context),
    aside: undefined as Screen<string> | undefined,
    get screen() {
      return quiznight.screen(night.state, context);
    },
    /** Such as "1 ann 3", by place. */
    get table() {
      const placings = standings(scorecardOf(night.state));
      return placings.map(({ place, team, points }) => `${place} ${team.name} ${points}`);
    },
    /** Gives what the player is told. */
    press(id: string, move: Move, value = '', index = 0) {
      const press = { player: { id, name: id }, isModerator: id === 'mod', value, index };
      const step = quiznight.moves[move](night.state, press, context);
      if ('refusal' in step) return step.refusal(language);
      night.state = step.state;
      night.aside = step.aside?.(language);
      return step.reply?.(language) ?? night.aside?.text;
    },
    say: (id: string, answer: string) => night.press(id, 'answer', answer, IN_FORM),
    next(times = 1) {
      for (let n = 0; n < times; n++) night.press('host', 'next');
      return night;
    },
    /** Answers the open question, and moves on. */
    play(answers: Record<string, string>) {
      for (const [id, answer] of Object.entries(answers)) night.say(id, answer);
      return night.next();
    },
    get menus() {
      return night.aside!.rows!.filter((row): row is Menu<Move> => 'options' in row);
    },
    pick(label: string, menus: Menu<Move>[] = night.menus) {
      const menu = menus.find(({ options }) => options.some((each) => each.label === label));
      const { move, index } = menu as { move: Move; index: number };
      return night.press(
        'host',
        move,
        menu!.options.find((it) => it.label === label)!.value,
        index,
      );
    },
  };
  for (const [place, names] of teams.entries()) {
    const [first, ...others] = names.split(' ');
    night.press(first, 'found', first);
    for (const name of others) night.press(name, 'join', `${place + 1}`);
  }
  return night;
}

const TWO_ROUNDS = [
  typed('Paris', { category: 'Cities' }),
  typed('Canberra', { category: 'Cities', points: 2 }),
  typed('Mars', { category: 'Space' }),
];
const rosters = ({ state }: ReturnType<typeof lobby>) =>
  state.teams.map(({ name, members }) => `${name}: ${members.map(({ id }) => id).join(' ')}`);

describe('rounds', () => {
  test.each([
    ['categories', ['a', 'a', 'b'], ['a 0-2', 'b 2-3']],
    ['no category', [undefined, undefined], ['undefined 0-2']],
    ['a name in the first row alone', ['a', undefined, 'b', undefined], ['a 0-2', 'b 2-4']],
    ['a category that comes back', ['a', 'b', 'a'], ['a 0-1', 'b 1-2', 'a 2-3']],
  ])('keep the written order, with %s', (_case, names, rounds) => {
    const found = roundsOf(categoriesOf(names));
    expect(found.map(({ category, from, to }) => `${category?.id} ${from}-${to}`)).toEqual(rounds);
  });

  test.each([
    ['Music', 'Round 1 · Music'],
    ['1', 'Round 1'],
    ['Round 1', 'Round 1'],
    ['Round 1: Music', 'Round 1 · Music'],
    ['1. Music', 'Round 1 · Music'],
    ['80s music', 'Round 1 · 80s music'],
    ['1984', 'Round 1 · 1984'],
    ['12 Angry Men', 'Round 1 · 12 Angry Men'],
  ])('"%s" is titled "%s"', (name, title) => {
    expect(roundTitle({ rounds: roundsOf(categoriesOf([name])) }, 0, 'en')).toBe(title);
  });
});

describe('teams', () => {
  test('are at most 25, of at most 20', () => {
    const crowd = Array.from({ length: 20 }, (_, n) => `p${n}`).join(' ');
    const night = lobby(TWO_ROUNDS, [crowd, ...Array.from({ length: 24 }, (_, n) => `t${n}`)]);
    expect(night.press('late', 'join', '1')).toContain('full, at 20');
    expect(night.press('late', 'newTeam')).toContain('at most 25 teams');
    expect(night.press('late', 'found', 'Late')).toContain('at most 25 teams');
    expect(night.state.teams).toHaveLength(25);
  });

  test.each([
    ['\u200B ', 'can be seen'],
    [' Á N\u200Bn', 'called **ann** already'],
  ])('cannot be named "%s"', (name, refusal) => {
    const night = lobby(TWO_ROUNDS, ['ann', 'bob']);
    expect(night.press('cy', 'found', name)).toContain(refusal);
    expect(night.press('host', 'rename', name, 2)).toContain(refusal);
  });

  test('take latecomers at any time, and changes only between rounds', () => {
    const night = lobby(TWO_ROUNDS, ['ann bob', 'cy']).next();
    expect(night.say('late', 'Paris')).toContain('in no team yet');
    expect(night.press('late', 'join', '2')).toContain('You play for **cy**');
    for (const phase of ['asking', 'asking', 'marking']) {
      expect(night.state.phase).toBe(phase);
      expect(night.press('bob', 'join', '2')).toContain('until this round');
      expect(night.press('bob', 'found', 'bob')).toContain('until this round');
      night.next();
    }
    night.press('bob', 'join', '2');
    expect(rosters(night)).toEqual(['ann: ann', 'cy: cy late bob']);
  });

  test('give up their place when left empty, unless they have answered', () => {
    const night = lobby(TWO_ROUNDS, ['ann', 'bob', 'cy']).next().play({ bob: 'Paris' }).next(2);
    for (const name of ['bob', 'cy']) night.press(name, 'join', '1');
    expect(rosters(night)).toEqual(['ann: ann bob cy', 'bob: ']);
    night.next().say('ann', 'Mars');
    expect(night.screen.line).toContain('1 of 1 team answered');
  });

  test('never take back a player whom the host removed', () => {
    const night = lobby(TWO_ROUNDS, ['ann bob', 'cy']);
    night.press('host', 'removePlayer', 'bob', 1);
    expect(night.press('bob', 'join', '1')).toContain('The host removed you');
    night.press('bob', 'join', '2');
    expect(rosters(night)).toEqual(['ann: ann', 'cy: cy bob']);
  });

  test('take back a player whom the host removed by a slip, once the host says so', () => {
    const night = lobby(TWO_ROUNDS, ['ann bob']).next();
    const offered = () => JSON.stringify(night.aside).includes('Let removed players rejoin');
    night.press('host', 'removePlayer', 'bob', 1);
    expect(offered()).toBe(true);
    night.press('host', 'readmit', '', 1);
    expect(offered()).toBe(false);
    night.press('bob', 'join', '1');
    expect(rosters(night)).toEqual(['ann: ann bob']);
  });
});

describe('hosting', () => {
  const PLAYERS_MOVES = ['answer', 'newTeam', 'found', 'join', 'myTeam', 'rules', 'cancel'];
  const hostsMoves = Object.keys(quiznight.moves).filter((it) => !PLAYERS_MOVES.includes(it));

  test.each(hostsMoves as Move[])('%s is not for a player', (move) => {
    const night = lobby(TWO_ROUNDS, ['ann']).next(3);
    expect(night.press('ann', move, '1', 1)).toContain('for the host or a moderator');
  });

  test('a moderator is asked, leaves their team for good, and plays no more than the host', () => {
    const night = lobby(TWO_ROUNDS, ['ann mod']);
    expect(night.press('mod', 'next')).toContain('leave **ann** for good');
    expect([night.state.phase, rosters(night)]).toEqual(['lobby', ['ann: ann mod']]);
    night.press('mod', 'takeOver');
    night.press('mod', 'next');
    expect([night.state.phase, rosters(night)]).toEqual(['asking', ['ann: ann']]);
    for (const id of ['host', 'mod'])
      for (const move of ['answer', 'join', 'newTeam', 'found'] as const)
        expect(night.press(id, move, '1')).toContain('A host doesn’t play');
  });

  test('Back stays within the round, and ends once its answers are shown', () => {
    const night = lobby(TWO_ROUNDS, ['ann']).next(3);
    const back = () => {
      night.press('host', 'back');
      return `${night.state.phase} ${night.state.at}`;
    };
    expect([back(), back(), back()]).toEqual(['asking 1', 'asking 0', 'asking 0']);
    night.say('ann', 'Paris');
    night.next(3);
    expect([back(), night.table]).toEqual(['answers 1', ['1 ann 1']]);
    night.next();
    expect(back()).toBe('asking 2');
  });

  test('ending early counts the questions that have closed', () => {
    const night = lobby(TWO_ROUNDS, ['ann']).next().play({ ann: 'Paris' });
    night.say('ann', 'Canberra');
    night.press('mod', 'stop');
    expect([night.state.over, night.table]).toEqual([true, ['1 ann 1']]);
  });
});

describe('marking', () => {
  const played = () =>
    lobby(TWO_ROUNDS, ['ann', 'bob', 'cy'])
      .next()
      .play({ ann: 'paris', bob: 'Paree', cy: 'the PAREE!' })
      .play({ ann: 'Canbera', bob: 'constructor' });

  test('lists each different answer once, and a ruling holds in every team', () => {
    const night = played();
    night.press('host', 'mark');
    expect(night.menus.map(({ options }) => options.map(({ label }) => label))).toEqual([
      ['❌ Paree', '✅ paris'],
      ['❌ constructor', '✅ Canbera'],
      ['ann', 'bob', 'cy'],
    ]);
    const first = night.menus;
    night.pick('❌ Paree');
    night.pick('❌ Paree', first);
    night.pick('✅ Canbera');
    expect(night.table).toEqual(['1 ann 1', '1 bob 1', '1 cy 1']);
  });

  test('can be changed in a later round', () => {
    const night = played().next(2).play({}).next();
    expect(night.press('host', 'mark')).toContain('nothing to mark');
    night.press('host', 'markFrom', '', 0);
    night.pick('❌ Paree');
    expect(night.screen.text).toContain('**bob** · **1** (1 + 0)');
  });

  test('never accepts an answer that has changed since the host looked', () => {
    const night = played();
    night.press('host', 'mark');
    const { menus } = night;
    night.press('host', 'back');
    night.say('bob', 'Sydney');
    expect(night.pick('❌ constructor', menus)).toContain('has changed');
    expect(night.state.rulings).toEqual([]);
  });

  test.each([
    [['+2'], 2],
    [['−0.5'], -0.5],
    [['0.1', '0.2'], 0.3],
    [['lots', '0', '101'], 0],
  ])('giving %j comes to %d', (amounts, points) => {
    const night = played();
    for (const amount of amounts) night.press('host', 'givePoints', amount, 2);
    expect(night.table.join()).toContain(`bob ${points}`);
  });
});

describe('closest wins', () => {
  test.each([
    ['the nearest', { a: '1600', b: '1700', c: '1' }, ['1 b 3', '2 a 0', '2 c 0']],
    ['all that are equally near', { a: '1660', b: '1670', c: '1671' }, ['1 a 3', '1 b 3', '3 c 0']],
    ['nobody, if nobody guessed', {}, ['1 a 0', '1 b 0', '1 c 0']],
  ])('pays %s', (_case, guesses, table) => {
    expect(
      lobby([closest(1665, 3)], ['a', 'b', 'c'])
        .next()
        .play(guesses).table,
    ).toEqual(table);
  });

  test('with no points, orders only the teams that are level', () => {
    const night = lobby([typed('Paris'), closest(100, 0), closest(5, 0)], 'abcde'.split(''))
      .next()
      .play({ a: 'Paris', b: 'Paris', c: 'Paris', d: 'Paris' })
      .play({ b: '900', c: '90', d: '110', e: '100' })
      .play({ a: '5', c: '1', d: '4' });
    expect(night.table).toEqual(['1 d 1', '2 c 1', '3 b 1', '4 a 1', '5 e 0']);
    expect(night.next(2).screen.text).toMatch(/goes to \*\*d\*\*[^]*tie-break orders/);
  });
});

test("an export has a player's own answers and no verdict, and erasure leaves the points", () => {
  const night = lobby(TWO_ROUNDS, ['ann bob', 'cy']).next();
  night.say('bob', 'Paris');
  night.press('host', 'removePlayer', 'bob', 1);
  expect(quiznight.about(night.state, 'bob')).toEqual({
    name: 'bob',
    removedFrom: ['ann'],
    answers: [{ question: 1, answer: 'Paris' }],
  });
  expect(quiznight.about(night.state, 'stranger')).toBeUndefined();
  night.state = quiznight.without!(night.state, 'bob');
  expect(JSON.stringify(night.state)).not.toContain('bob');
  expect(night.press('ann', 'myTeam')).toContain('given by a former player');
  expect(night.next().table).toEqual(['1 ann 1', '2 cy 0']);
});

test.each(LANGUAGES)("the fullest night stays within Discord's limits, in %s", (language) => {
  const { questionLength, choiceLength, explanationLength } = QUESTION_LIMITS;
  const long = (n: number, length: number) => `${String.fromCharCode(97 + n)}`.padEnd(length, '_');
  const written = Array.from({ length: 26 }, (_, n) =>
    typed('_'.repeat(choiceLength), {
      question: '*'.repeat(questionLength),
      explanation: '['.repeat(explanationLength),
      category: long(Math.max(n, 3), 100),
      points: 99.75,
    }),
  );
  const names = Array.from({ length: 25 }, (_, n) => long(n, 32));
  const crowd = (name: string) => names.slice(0, 20).map((each) => each[0] + name.slice(0, 31));
  const teams = names.map((name) => [name, ...crowd(name).slice(1)].join(' '));
  const night = lobby(written, teams, language);
  const check = (screen: Screen<string>) => {
    const { data } = messageBody(screen, { movePrefix: `aside:quiznight:${'z'.repeat(13)}:9999:` });
    const { content, embeds, components } = JSON.parse(JSON.stringify(data));
    checkEmbeds(embeds);
    checkRows(components);
    expect(content.length).toBeLessThan(1900);
  };
  while (!night.state.over) {
    const { phase, at } = night.state;
    if (phase === 'asking')
      for (const [n, name] of names.entries())
        night.say(name, at < 4 ? long(n, 2 * choiceLength) : written[at].answer);
    check(night.screen);
    if (phase === 'marking' && at === 3) {
      for (const [n] of names.entries()) night.press('host', 'givePoints', '-99.75', n + 1);
      for (const move of ['mark', 'manage', 'openTeam'] as const) {
        night.press('host', move, '1');
        check(night.aside!);
      }
    }
    night.next();
  }
  check(night.screen);
  expect(night.screen.text!.split('\n').filter((line) => line.includes('★)'))).toHaveLength(25);
});
