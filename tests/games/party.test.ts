import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import type { Change, Context, Step } from '../../src/engine/game.ts';
import { party } from '../../src/games/party/index.ts';
import { type Settings, USUAL_SETTINGS } from '../../src/games/party/settings.ts';
import { type Options, scorecardOf, type State } from '../../src/games/party/state.ts';
import { teamStandings } from '../../src/games/party/teams.ts';
import { mathQuestions } from '../../src/questions/arithmetic/questions.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';

const decks = loadDecks().en;
const [RIGHT, WRONG] = [0, 1];

/** A party of `host`, in which A is always right and `mod` is a moderator. A name is also its id. */
function lobby(
  settings: Partial<Settings> = {},
  options: Partial<Options> = {},
  around: Partial<Context> = {},
) {
  const random = new Random(1);
  const { rounds = 5 } = settings;
  const questions = mathQuestions('add', { min: 1, max: 99 }, rounds, 'en', random).map((each) => ({
    ...each,
    right: RIGHT,
  }));
  const context = (now: number): Context => ({
    id: 'party',
    owner: { id: 'host', name: 'host' },
    isPrivate: false,
    inServer: true,
    language: 'en',
    decks,
    standing: undefined,
    now,
    date: now,
    random,
    ...around,
  });
  const begun = {
    settings: { ...USUAL_SETTINGS, game: 'math', rounds, ...settings },
    questions,
    ...options,
  } as const;
  const game = {
    last: { state: party.start(begun, context(0)) } as Change<State>,
    get state() {
      return game.last.state;
    },
    get screen() {
      return party.screen(game.state, context(0));
    },
    /** Gives what the player is told. `after` counts from the start of the phase. */
    press(name: string, move: keyof typeof party.moves, index = 0, after = 0) {
      const press = { index, value: '', player: { id: name, name }, isModerator: name === 'mod' };
      const step: Step<State> = party.moves[move](
        game.state,
        press,
        context(game.state.since + after),
      );
      if ('refusal' in step) return step.refusal('en');
      game.last = step;
      return step.reply?.('en');
    },
    timeOut() {
      game.last = party.timer!.timeout(game.state, context(party.timer!.deadline(game.state)!));
    },
    /** Each round is like "ann bob- cy": all answer right, a second apart, but those with a minus. */
    play(...rounds: string[]) {
      for (const round of rounds) {
        if (game.state.phase === 'lobby') game.press('host', 'start');
        for (const [turn, name] of round.split(' ').filter(Boolean).entries())
          game.press(
            name.replace('-', ''),
            'answer',
            name.endsWith('-') ? WRONG : RIGHT,
            turn * 1000,
          );
        game.timeOut();
        game.timeOut();
      }
      return game;
    },
    erase(name: string) {
      game.last = { state: party.without!(game.state, name) };
    },
    get winners() {
      return game.last.result?.scores.map(({ player }) => player.id) ?? [];
    },
    get season() {
      const scores = game.last.otherResults?.flatMap((result) => result.scores) ?? [];
      return Object.fromEntries(scores.map(({ player, figures }) => [player.id, figures['party']]));
    },
  };
  return game;
}

const times = (length: number, round: string) => Array<string>(length).fill(round);

describe('who runs a party', () => {
  const erased = { owner: { id: '', name: '' } };
  test.each([
    ['its host', 'host', {}, true],
    ['a moderator', 'mod', {}, true],
    ['a guest', 'ann', {}, false],
    ['a guest, once the host is erased', 'ann', erased, false],
    ['a guest in a group', 'ann', { inServer: false }, false],
    ['a guest in a group, once the host is erased', 'ann', { ...erased, inServer: false }, true],
  ])('%s', (_case, name, around, may) => {
    const game = lobby({}, {}, around);
    for (const move of ['start', 'reveal', 'next', 'stop'] as const) {
      const before = game.state;
      game.press(name, move, 0, 1000);
      expect([move, game.state !== before]).toEqual([move, may]);
      if (!may) game.press('mod', move, 0, 1000);
    }
  });

  test.each([
    [999, 'asking'],
    [1000, 'revealed'],
  ])('Reveal after %i ms leaves the round %s', (after, phase) => {
    const game = lobby();
    game.press('host', 'start');
    game.press('host', 'reveal', 0, after);
    expect(game.state.phase).toBe(phase);
  });

  test('a move that is not on the screen changes nothing', () => {
    const game = lobby({ teams: 2 });
    const waiting = game.state;
    for (const move of ['reveal', 'next', 'answer', 'join'] as const)
      game.press('host', move, 2, 5000);
    expect(game.state).toBe(waiting);
    game.press('host', 'start');
    const asking = game.state;
    for (const move of ['start', 'next', 'join'] as const) game.press('host', move, 0, 5000);
    game.press('host', 'answer', 4);
    expect(game.state).toBe(asking);
  });

  test('a thousand players fill it, by team or by answer', () => {
    const game = lobby({ teams: 2 });
    for (let guest = 0; guest < 1000; guest++) game.press(`guest${guest}`, 'join');
    expect(game.press('late', 'join')).toContain('full');
    game.press('host', 'start');
    expect(game.press('late', 'answer')).toContain('full');
    expect(game.press('guest7', 'answer')).toContain('locked in');
  });
});

describe('the automatic pace', () => {
  test.each([
    ['the first round runs its time', [], { a: 1000 }, 20_000],
    ['two seconds after the last regular', ['a b'], { a: 1000, b: 7000 }, 9000],
    ['never in the first five seconds', ['a b'], { a: 0, b: 1000 }, 5000],
    ['never past its time', ['a'], { a: 19_000 }, 20_000],
    ['a regular who is still out is waited for', ['a b'], { a: 1000, c: 2000 }, 20_000],
    ['so is one from two rounds ago', ['a b', 'a'], { a: 1000 }, 20_000],
    ['but not one from three', ['a b', 'a', 'a'], { a: 4000 }, 6000],
    ['a newcomer adds no time', ['a'], { a: 4000, c: 5500 }, 6000],
    ['after two silent rounds there is nobody to wait for', ['a', '', ''], { a: 0 }, 20_000],
  ])('%s', (_case, before, answers, length) => {
    const game = lobby().play(...before);
    game.press('host', 'start');
    for (const [name, after] of Object.entries(answers)) game.press(name, 'answer', RIGHT, after);
    expect(party.timer!.deadline(game.state)! - game.state.since).toBe(length);
  });

  test('an outage does not void a round that everyone had answered', () => {
    const game = lobby().play('a b');
    const phaseAfterOutage = () =>
      party.timer!.outage!(game.state, { now: 0 } as Context, 'down').state.phase;
    game.press('a', 'answer');
    expect(phaseAfterOutage()).toBe('void');
    game.press('b', 'answer');
    expect(phaseAfterOutage()).toBe('revealed');
  });
});

describe('what a party gives', () => {
  test.each([
    ['five rounds of two', times(5, 'ann bob'), ['ann'], { ann: 10, bob: 7 }],
    ['four rounds of two', times(4, 'ann bob'), [], {}],
    ['five rounds of one', times(5, 'ann'), [], {}],
    ['a second player who came once', [...times(4, 'ann'), 'ann bob'], [], {}],
    [
      'a tie',
      [...times(3, 'ann bob'), ...times(3, 'bob ann')],
      ['ann', 'bob'],
      { ann: 10, bob: 10 },
    ],
    ['a crowd', times(5, 'a b c d e-'), ['a'], { a: 10, b: 7, c: 5, d: 2, e: 2 }],
    ['no right answer', times(5, 'ann- bob-'), [], { ann: 2, bob: 2 }],
  ])('%s', (_case, rounds, winners, season) => {
    const game = lobby({ rounds: rounds.length }).play(...rounds);
    expect([game.state.over, game.winners, game.season]).toEqual([true, winners, season]);
    if (game.state.guests['bob'])
      expect(game.screen.text?.includes('five rounds')).toBe(Object.keys(season).length === 0);
  });

  test.each([
    ['host', 'ann bob', true],
    ['host', 'host ann', false],
    ['mod', 'host ann', true],
    ['mod', 'mod ann', false],
  ])('when %s reveals early and "%s" play, season points: %s', (revealer, round, gives) => {
    const game = lobby({ rounds: 6 });
    game.press('host', 'start');
    game.press(revealer, 'reveal', 0, 1000);
    game.timeOut();
    game.play(...times(5, round));
    expect(game.winners).toHaveLength(1);
    expect(Object.keys(game.season)).toHaveLength(gives ? 2 : 0);
    expect(game.screen.text?.includes('No season points: someone')).toBe(!gives);
  });

  test.each([
    ['host', 'host', false],
    ['host', 'ann', false],
    ['host', '', true],
    ['mod', 'host', true],
  ])('when %s ends a round that "%s" answered, season points: %s', (ender, early, gives) => {
    const game = lobby({ rounds: 10 }).play(...times(5, 'ann host'));
    if (early) game.press(early, 'answer');
    game.press(ender, 'stop', game.state.turn);
    expect(Object.keys(game.season)).toHaveLength(gives ? 2 : 0);
    expect(game.screen.text?.includes('cut a round short')).toBe(!gives);
    expect(scorecardOf(game.state).questions).toHaveLength(early ? 6 : 5);
  });

  test('a round that opened while the host was being asked is dropped, and costs nothing', () => {
    const game = lobby({ rounds: 10 }).play(...times(5, 'ann host'));
    game.press('ann', 'answer');
    game.press('host', 'stop', game.state.turn - 1);
    expect([game.season, scorecardOf(game.state).questions.length]).toEqual([
      { ann: 10, host: 7 },
      5,
    ]);
  });

  test.each([
    ['both are in, two seconds on', 'host ann', 8000, true],
    ['both are in, but only just', 'host ann', 7999, false],
    ['one is still out', 'host', 19_000, false],
  ])('a Reveal at the manual pace when %s', (_case, names, after, gives) => {
    const game = lobby({ rounds: 6, pace: 'manual' });
    game.press('host', 'start');
    for (let round = 0; round < 5; round++) {
      for (const name of ['host', 'ann']) game.press(name, 'answer');
      game.timeOut();
      game.press('host', 'next');
    }
    for (const name of names.split(' ')) game.press(name, 'answer', RIGHT, 6000);
    game.press('host', 'reveal', 0, after);
    game.press('host', 'next');
    expect(Object.keys(game.season)).toHaveLength(gives ? 2 : 0);
  });

  test('says why someone on the podium had only the points for playing', () => {
    expect(lobby().play(...times(5, 'ann bob-')).screen.text).toContain('one right answer');
  });

  test("an export tells nothing of the open round's answer", () => {
    const game = lobby();
    game.press('host', 'start');
    game.press('ann', 'answer', RIGHT, 300);
    expect(party.about(game.state, 'ann')).toEqual({ name: 'ann', picks: { 0: [RIGHT, 300] } });
  });

  test('a revealer is exported and erased, and erasing them wins no points back', () => {
    const game = lobby({ rounds: 6 });
    game.press('host', 'start');
    game.press('mod', 'answer');
    game.press('mod', 'reveal', 0, 1000);
    expect(party.about(game.state, 'mod')).toMatchObject({ revealedEarly: true });
    game.erase('mod');
    expect(JSON.stringify(game.state)).not.toContain('"mod"');
    game.timeOut();
    expect(game.play(...times(5, 'ann bob')).season).toEqual({});
  });

  test.each([
    [
      'a hidden pack',
      { isPackHidden: true },
      {},
      'wins!\n-# No season points: the pack is hidden.',
    ],
    ['a group', {}, { inServer: false }, 'wins!\n-# No season points: only servers have seasons.'],
  ])('%s gives a win alone', (_case, options, around, text) => {
    const game = lobby({}, options, around).play(...times(5, 'ann bob'));
    expect([game.winners, game.season, game.screen.text]).toEqual([['ann'], {}, `**ann** ${text}`]);
  });
});

test('My score gives any place, and nothing of the open round', () => {
  const game = lobby().play('a b c d e f g');
  const before = game.press('g', 'score');
  expect(before).toContain('number **7** of 7, with **850 points**');
  game.press('g', 'answer', RIGHT);
  expect(game.press('g', 'score')).toBe(before);
  expect(game.press('stranger', 'score')).toContain('no score yet');
  game.timeOut();
  expect(game.press('g', 'score')).toContain('number **1** of 7, with **1,850 points**');
});

describe('teams', () => {
  function inTeams(...teams: string[]) {
    const game = lobby({ teams: teams.length });
    for (const [index, names] of teams.entries())
      for (const name of names.split(' ').filter(Boolean)) game.press(name, 'join', index);
    return game;
  }
  const pointsOf = ({ state }: { state: State }) =>
    teamStandings(scorecardOf(state)).map(({ index, points }) => `${index}: ${points}`);

  test.each([
    ['a small team can win', ['a b c', 'd'], ['a b d c-'], ['1: 950', '0: 658']],
    ['a silent member counts', ['a b', 'c'], ['a c'], ['1: 975', '0: 500']],
    ['a latecomer costs no earlier round', ['a', 'b'], ['a b', 'c- a b'], ['1: 1925', '0: 1488']],
    ['an empty team is left out', ['a', '', 'b'], ['a b'], ['0: 1000', '2: 975']],
  ])('%s', (_case, teams, rounds, points) => {
    expect(pointsOf(inTeams(...teams).play(...rounds))).toEqual(points);
  });

  test('one may change in the lobby, and whoever chose none joins the smallest for good', () => {
    const game = inTeams('a b', '', 'c');
    game.press('b', 'join', 2);
    game.play('x y z', 'z y x');
    game.press('a', 'join', 1);
    const teams = Object.entries(game.state.guests).map(([id, { team }]) => id + team?.index);
    expect(teams).toEqual(['a0', 'b2', 'c2', 'x1', 'y0', 'z1']);
  });

  test("the best team's scorers win, and the season goes by each player's own place", () => {
    const game = inTeams('a idle', 'b c').play(...times(5, 'a b c'));
    expect([game.winners, game.season]).toEqual([['b', 'c'], { a: 10, b: 7, c: 5 }]);
    expect(game.last.progress?.map(({ playerId }) => playerId)).toEqual(['a', 'b', 'c']);
  });

  test('with no team to beat, the best player wins', () => {
    expect(inTeams('a b', '').play(...times(5, 'a b')).winners).toEqual(['a']);
  });
});

describe('the podium', () => {
  test('keeps odd names from vanishing or turning their row around', () => {
    const { fields } = lobby({ rounds: 1 }).play('محمد \u3164').screen;
    expect(fields?.[0].value).toBe('🥇 **\u2068محمد\u2069** · 1,000\n🥈 **?** · 975');
  });

  test('draws a title for a name that its font lacks, and the alt text has the name', async () => {
    const game = lobby({ rounds: 1 }, {}, { language: 'fr' }).play('李明 Zoë<&>');
    const { elements, alt } = await game.screen.latePicture!.sketch();
    expect(elements.join('')).toMatch(/Le podium.*Zoë&#60;&#38;&#62;.*Première/);
    expect(elements.join('')).not.toContain('李');
    expect(alt).toMatch(/1er\srang\s: 李明, avec 1\s000 points/);
  });

  test('has no picture if nobody scored', () => {
    expect(lobby({ rounds: 1 }).play('a- b-').screen.latePicture).toBeUndefined();
  });
});
