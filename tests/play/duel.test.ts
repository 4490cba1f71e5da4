import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/clock.ts';
import { serverId, type UserOptions } from '../../src/dev/stand-in/stand-in.ts';
import { copyDatabase, sqliteAt } from '../store/site.ts';
import type { Player, View } from './player.ts';
import { answer, answerAll } from './solver.ts';
import { openTable, type Table } from './table.ts';
import { answerOwn, EVERY_KIND, importPack, numbered, pressChoice, withhold } from './teacher.ts';

const challenge = (from: Player, to: Player, options = 'game:math') =>
  from.run(`/duel opponent:${to.id} ${options}`);

async function duel(options = 'game:math', where: UserOptions = {}) {
  const table = await openTable();
  const [ann, ben] = [table.join('Ann', where), table.join('Ben', where)];
  return { table, ann, ben, post: await challenge(ann, ben, options) };
}

async function play(table: Table, post: View, player: Player, pattern: string, pause = SECOND) {
  const game = await post.press('Play', player);
  await answerAll(table, game, pattern, pause);
  return game;
}

const GROUP = { userInstall: true, place: 'group' } as const;

test.each(['', 'deck:europe', 'game:math'])(
  'asks both the same seven, in private: %s',
  async (options) => {
    const { table, ann, ben, post } = await duel(options);
    expect([post.isPrivate, post.buttons]).toEqual([false, ['Play', 'Decline']]);
    expect(table.standIn.pinged(post.message.id)).toMatchObject({ users: [ben.id], roles: [] });
    expect(post.text.match(/<@/g)).toHaveLength(1);
    const asked = [];
    for (const player of [ann, ben]) {
      const game = await post.press('Play', player);
      expect([game.isPrivate, game.text]).toEqual([
        true,
        expect.stringMatching(/\*\*[23]0\*\* seconds/),
      ]);
      while (/Question \d of 7/.test(game.text)) {
        asked.push(game.text.slice(game.text.indexOf('### ')));
        await answer(game);
      }
    }
    expect([asked.length, asked.slice(0, 7)]).toEqual([14, asked.slice(7)]);
    expect(post.buttons).toEqual(['Rematch']);
  },
);

test('shows no score until both have played, then the grids, the winner and the record', async () => {
  const { table, ann, ben, post } = await duel();
  const before = post.text;
  const game = await play(table, post, ann, '++-++-+');
  expect((await game.press('See result')).text).toContain('no result yet');
  expect(game.text).toContain('**5 of 7** right in 7.0 s');
  expect(post.text).toBe(before.replace('⏳ **Ann** is still to play', '✅ **Ann** has played'));
  expect(post.text).not.toBe(before);
  expect(table.standIn.mentioned(post.message.id).users).toEqual([ben.id]);
  expect((await post.press('Play', ann)).text).toContain('You have played');
  const second = await play(table, post, ben, '-+++++-', 2 * SECOND);
  expect(post.text).toMatch(/Ann\*\* wins on time![^]*Head to head: \*\*Ann\*\* 1 – 0 \*\*Ben/);
  expect(post.text).toContain(
    '**Ann** 5 – 5 **Ben**\n🟩 `1` ⬛\n🟩 `2` 🟩\n⬛ `3` 🟩\n🟩 `4` 🟩\n🟩 `5` 🟩\n⬛ `6` 🟩\n🟩 `7` ⬛\n-# ⏱️ 7.0 s – 14.0 s',
  );
  expect([second.text.endsWith(post.text), second.buttons]).toEqual([true, ['Rematch']]);
  expect((await game.press('See result')).text).toContain('**Ann** wins on time');

  expect((await post.press('Rematch', table.join('Cam'))).text).toContain('two other people');
  const rematch = await second.press('Rematch');
  expect(table.standIn.pinged(rematch.message.id).users).toEqual([ann.id]);
  expect((await post.press('Rematch', ann)).text).toContain('open with **Ben** already');
  await play(table, rematch, ann, '+++++++', 5 * SECOND);
  await play(table, rematch, ben, '++++++-');
  expect(rematch.text).toMatch(/Ann\*\* wins![^]*Head to head: \*\*Ben\*\* 0 – 2 \*\*Ann/);
  expect((await ann.run('/stats')).text).toContain('**2 wins**, 0 losses');
  expect((await ben.run('/stats')).text).toContain('**0 wins**, 2 losses');
});

test('gives season points for each player’s first win of the day over the other, and none for a draw', async () => {
  const { table, ann, ben, post } = await duel();
  const points = async () =>
    Object.values(await table.records('board:'))
      .filter(({ name }) => name.game === 'season')
      .flatMap(({ tables }) => tables.all?.entries ?? [])
      .map(({ player, figures }) => `${player.name} ${figures.points}`);
  const fight = async (on: View, anns: string, bens: string) => {
    await play(table, on, ann, anns);
    await play(table, on, ben, bens);
  };
  await fight(post, '+++++++', '+++++++');
  expect([post.text.includes('a draw'), await points()]).toEqual([true, []]);
  await fight(await challenge(ann, ben), '+++++++', '-------');
  await fight(await challenge(ben, ann), '-------', '+++++++');
  const again = await challenge(ann, ben);
  await fight(again, '+++++++', '-------');
  expect(await points()).toEqual(['Ann 3', 'Ben 3']);
  expect(again.text).toContain('No season points: only the first win of the day');
  await table.restart(DAY);
  await fight(await challenge(ann, ben), '+++++++', '-------');
  expect(await points()).toEqual(['Ann 6', 'Ben 3']);
});

test('says why a win past the day’s limit gives no season points', async () => {
  const table = await openTable();
  const ann = table.join('Ann');
  const texts = [];
  for (const name of ['Ben', 'Cam', 'Dee', 'Eve']) {
    const rival = table.join(name);
    const post = await challenge(ann, rival);
    await play(table, post, ann, '+++++++', 0);
    await play(table, post, rival, '-------', 0);
    texts.push(post.text.includes('No season points: duels give at most 9 a day'));
  }
  expect(texts).toEqual([false, false, false, true]);
  expect((await ann.run('/season')).text).toMatch(/Ann.* 9 points/);
});

test('allows 20 seconds a question, and asks again one that was lost to an outage', async () => {
  const { table, ann, post } = await duel();
  const game = await post.press('Play', ann);
  await table.advance(20 * SECOND);
  expect(game.text).toMatch(/Time’s up[^]*Question 2 of 7/);
  await table.restart(MINUTE);
  expect(game.text).toMatch(/\*\*20\*\* seconds[^]*Question 2 of 7[^]*started again/);
  expect(post.text).not.toContain('Question');
  await answerAll(table, game, '++++++');
  expect(game.text).toContain('**6 of 7** right in 26.0 s');
});

test('takes every kind of question, with ten seconds more for a form', async () => {
  const table = await openTable();
  await importPack(table, 'Own', EVERY_KIND);
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const post = await challenge(ann, ben, 'pack:Own');
  for (const player of [ann, ben]) {
    const game = await post.press('Play', player);
    for (let asked = 0; asked < 7; asked++) {
      const hasForm = game.buttons.includes('Answer');
      expect(game.text).toContain(`**${hasForm ? 30 : 20}** seconds`);
      await answerOwn(game, player === ann || !hasForm);
    }
  }
  expect(post.text).toContain('**Ann** 7 – 4 **Ben**');
  expect(post.text).not.toContain('Sydney');
});

/** Plays on a pack of `numbered` questions, and gives their numbers. */
async function numbersIn(game: View, length = 7) {
  const numbers = [];
  while (numbers.length < length) {
    numbers.push(/### Number (\d+)/.exec(game.text)![1]);
    await pressChoice(game, 'right');
  }
  return numbers;
}

test('avoids what either player has met, and a rematch repeats nothing', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(18));
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const met = [];
  for (const player of [ann, ben])
    met.push(...(await numbersIn(await player.run('/quiz pack:Own count:2'), 2)));
  const post = await challenge(ann, ben, 'pack:Own');
  const first = await numbersIn(await post.press('Play', ann));
  await numbersIn(await post.press('Play', ben));
  const second = await numbersIn(await (await post.press('Rematch')).press('Play'));
  expect(new Set([...met, ...first, ...second]).size).toBe(new Set(met).size + 14);
});

test('a rematch on a small deck repeats only what it has to', async () => {
  const { ann, ben, post } = await duel('deck:canada');
  const asked = new Set();
  const half = async (game: View) => {
    for (let place = 0; place < 7; place++) {
      asked.add(/### .*/.exec(game.text)![0]);
      await game.press('A');
    }
  };
  for (const player of [ann, ben]) await half(await post.press('Play', player));
  await half(await (await post.press('Rematch')).press('Play'));
  expect(asked.size).toBe(13);
});

test('asks no question that has been withheld since the draw, and says why', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(7));
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const post = await challenge(ann, ben, 'pack:Own');
  await numbersIn(await post.press('Play', ann));
  await withhold(table, 'Own');
  const game = await post.press('Play', ben);
  for (const mark of '++++++-') {
    expect(game.text).toMatch(/^(?![^]*Number \d)[^]*kept for homework/);
    await answerAll(table, game, mark);
  }
  expect(post.text).toContain('**Ann** 7 – 6 **Ben**');
  expect((await post.press('Rematch')).text).toMatch(/0 questions free just now.*homework/);
});

test.each(['a press', 'a timeout'])(
  'shows no answer to a question that was withheld while on screen, after %s',
  async (how) => {
    const table = await openTable();
    await importPack(table, 'Own', numbered(7));
    const post = await challenge(table.join('Ann'), table.join('Ben'), 'pack:Own');
    const game = await post.press('Play');
    await withhold(table, 'Own');
    await table.advance(15 * SECOND);
    await (how === 'a press' ? game.press('A') : table.advance(5 * SECOND));
    expect(game.text).toMatch(/\*\*[23]0\*\* seconds[^]*Question 1 of 7[^]*kept for homework/);
    expect(game.text).not.toMatch(/Number \d|right \d/);
    await answerAll(table, game, '+++++++');
    expect(game.text).toContain('**7 of 7** right in 7.0 s');
  },
);

test('says why it does not ask from the server’s pack', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(7));
  await table.admin().run('/settings pack:Own');
  expect((await table.join('Ann').run('/duel')).text).not.toContain('too few');
  await withhold(table, 'Own');
  expect((await table.join('Ben').run('/duel')).text).toMatch(/world[^]*too few questions free/);
});

test('never marks a form that is sent late against the next question', async () => {
  const table = await openTable();
  const typed = numbered(7).map(({ question }) => ({ kind: 'typed', question, answer: 'Same' }));
  await importPack(table, 'Own', typed);
  const post = await challenge(table.join('Ann'), table.join('Ben'), 'pack:Own');
  const game = await post.press('Play');
  const form = await game.press('Answer');
  await table.advance(30 * SECOND);
  expect((await form.submit('Same')).text).toContain('had closed');
  expect(game.text).toMatch(/Time’s up[^]*Question 2 of 7/);
});

describe('an open challenge', () => {
  test('can still be taken when its pack has been withheld since', async () => {
    const table = await openTable();
    await importPack(table, 'Own', numbered(7));
    const post = await table.join('Ann').run('/duel pack:Own');
    await withhold(table, 'Own');
    const game = await post.press('Play', table.join('Ben'));
    expect(game.text).toMatch(/Question 1 of 7[^]*kept for homework/);
  });

  test('goes to the first other person to press, even if two press at once', async () => {
    const table = await openTable();
    const [ann, ...takers] = ['Ann', 'Ben', 'Cam'].map((name) => table.join(name));
    const post = await ann.run('/duel');
    expect([post.isPrivate, post.buttons]).toEqual([false, ['Play', 'Withdraw']]);
    expect((await ann.run('/duel')).text).toContain('open challenge already');
    expect((await post.press('Withdraw', takers[0])).text).toContain('Only **Ann**');
    await play(table, post, ann, '+++++--');
    expect(post.buttons).toEqual(['Play']);
    await table.restart(HOUR);

    const games = await Promise.all(takers.map((taker) => post.press('Play', taker)));
    const [game, ...others] = games.filter(({ text }) => text.includes('Question 1 of 7'));
    expect([others, games.some(({ text }) => text.includes('two other people'))]).toEqual([
      [],
      true,
    ]);
    await answerAll(table, game, '++++++-');
    expect([game.text, game.buttons[0]]).toEqual([expect.stringContaining('5 – 6'), 'Rematch']);
    expect(table.standIn.pinged((await game.press('Rematch')).message.id).users).toEqual([ann.id]);
  });

  test('lapses if nobody takes it, and is refused where nobody could', async () => {
    const table = await openTable();
    const post = await table.join('Ann').run('/duel');
    await table.restart(DAY);
    await table.advance(MINUTE);
    expect(post.text).toContain('Nobody took the challenge');
    expect((await table.join('Ben', { place: 'dm' }).run('/duel')).text).toContain('nobody else');
  });
});

test('tells a challenger what their open duel is waiting for', async () => {
  const { table, ann, ben, post } = await duel();
  const refusal = async () => (await challenge(ann, ben)).text;
  expect(await refusal()).toContain('Play or decline it first');
  const game = await play(table, post, ann, '+');
  expect(await refusal()).toContain('to finish it');
  await answerAll(table, game, '++++++');
  expect(await refusal()).toContain('You have played your half');
});

describe('the public message', () => {
  test.each([
    ['a server', {}],
    ['a group DM', GROUP],
  ])('ends up right hours later and across restarts, in %s', async (_place, where) => {
    const { table, ann, ben, post } = await duel('game:math', where);
    await table.restart(2 * HOUR);
    await play(table, post, ben, '+++++++');
    expect(post.text).toContain('**Ben** has played');
    await table.restart(9 * HOUR);
    const game = await play(table, post, ann, '+++');
    await table.restart(SECOND);
    await answerAll(table, game, '+++-');
    expect([post.text.includes('**Ben** wins!'), await table.records('post:')]).toEqual([true, {}]);
  });

  test('is edited through its channel when a duel lapses untouched', async () => {
    const { table, ann, ben, post } = await duel();
    const playId = post.idOf('Play');
    await table.restart(DAY - MINUTE);
    await table.advance(2 * MINUTE);
    expect(post.text).toContain('lapsed, with no winner');
    expect((await post.pressId(playId, ben)).text).toContain('This duel is over');
    expect((await challenge(ann, ben)).buttons).toEqual(['Play', 'Decline']);
  });

  test('is put right by anyone’s next press where the bot cannot edit it', async () => {
    const { table, ann, post } = await duel('game:math', GROUP);
    await play(table, post, ann, '+++++++');
    await table.restart(DAY);
    await table.advance(MINUTE);
    expect(post.buttons).toEqual(['Play', 'Decline']);
    await post.press('Play', table.join('Cam', GROUP));
    expect(post.text).toContain('lapsed, with no winner');
    expect((await ann.run('/stats')).text).not.toContain('win');
  });

  test('is posted again if it was deleted', async () => {
    const { table, ann, ben, post } = await duel();
    await play(table, post, ann, '+++++++');
    table.allowed.refusals.push(10008);
    table.standIn.deleteMessage(post.message.id);
    expect((await challenge(ann, ben)).text).toContain('**Ann** has played');
  });

  test('leaves no token in a copy of the database', async () => {
    const { table, post } = await duel();
    await copyDatabase(`sqlite://${table.path}`, `sqlite://${table.path}.copy`);
    const copy = sqliteAt(`${table.path}.copy`);
    const rows = JSON.stringify(copy.prepare('SELECT * FROM keyv').all());
    copy.close();
    const [{ tokens }] = Object.values(await table.records('post:'));
    expect([rows.includes(post.message.id), rows.includes(tokens[0].value)]).toEqual([true, false]);
  });
});

test('decides a duel that both began on what they answered', async () => {
  const { table, ann, ben, post } = await duel();
  await play(table, post, ann, '++-----');
  const game = await play(table, post, ben, '+++');
  await table.restart(2 * DAY);
  await table.advance(MINUTE);
  expect(post.text).toMatch(/\*\*Ben\*\* wins![^]*Ann\*\* 2 – 3 \*\*Ben/);
  const decided = post.text;
  await game.press('A');
  expect(game.text).toContain(decided);
});

test('lets a try that began in time run past the deadline', async () => {
  const { table, ann, ben, post } = await duel();
  const dueAt = table.clock.now() + DAY;
  await play(table, post, ann, '++++++-');
  await table.restart(dueAt - SECOND - table.clock.now());
  await play(table, post, ben, '+++++++', 15 * SECOND);
  expect(post.text).toContain('**Ben** wins!');
});

test('counts a win once, even if its save is reported as failed', async () => {
  const { table, ann, ben, post } = await duel();
  await play(table, post, ann, '+++++++');
  const faults = ['fail', 'land-then-fail'] as ('fail' | 'land-then-fail')[];
  table.onSave = (writes) =>
    writes.some(([key]) => key.includes('duel-tally')) ? faults.shift() : undefined;
  await play(table, post, ben, '-------');
  await table.advance(MINUTE);
  expect([faults, post.text]).toEqual([[], expect.stringContaining('**Ann** 1 – 0 **Ben**')]);
  expect((await ann.run('/stats')).text).toContain('**1 win**');
});

test('may be declined by either of the two, until they begin', async () => {
  const { table, ann, ben, post } = await duel();
  for (const label of ['Play', 'Decline']) {
    const refusal = await post.press(label, table.join('Cam'));
    expect([refusal.isPrivate, refusal.text]).toEqual([true, expect.stringContaining('two other')]);
  }
  await play(table, post, ann, '-');
  expect((await post.press('Decline', ann)).text).toContain('no longer decline');
  await post.press('Decline', ben);
  expect([post.text.includes('**Ben** declined'), post.buttons]).toEqual([true, []]);
  expect((await (await challenge(ben, ann)).press('Decline')).text).toContain('**Ben** withdrew');
});

test.each([
  ['declined', 1, HOUR],
  ['withdrawn', 0, 10 * MINUTE],
])('a challenger cannot ping again at once after a duel is %s', async (_how, side, pause) => {
  const { table, ann, ben, post } = await duel();
  await post.press('Decline', [ann, ben][side]);
  await table.restart(pause - SECOND);
  const early = await challenge(ann, ben);
  expect([early.isPrivate, early.text]).toEqual([true, expect.stringContaining('called off')]);
  await table.advance(SECOND);
  expect((await challenge(ann, ben)).buttons).toEqual(['Play', 'Decline']);
});

test('refuses oneself, a bot, a hidden pack, a second with one person and a sixth in all', async () => {
  const { table, ann, ben } = await duel();
  await importPack(table, 'Exam', numbered(9), 'hidden:true');
  const away = { guildId: serverId(1) };
  const annAway = table.join('Ann', { ...away, userId: ann.id });
  const benAway = table.join('Ben', { ...away, userId: ben.id });
  const refuses = async (reply: Promise<View>, cause: string) => {
    const { isPrivate, text } = await reply;
    expect([isPrivate, text]).toEqual([true, expect.stringContaining(cause)]);
  };
  await refuses(challenge(ann, ann), 'duel yourself');
  await refuses(ann.run('/duel opponent:@Quizeh'), 'Bots don’t play');
  await refuses(challenge(table.admin(), ben, 'pack:Exam'), 'pack');
  await refuses(challenge(ann, ben, 'game:math deck:asia'), '`game:capitals`');
  await refuses(challenge(ben, ann), 'open with **Ann** already');
  await refuses(challenge(annAway, benAway), 'open with **Ben** already');
  const others = [1, 2, 3, 4, 5].map((n) => table.join(`Other ${n}`, away));
  const posts = await Promise.all(others.map((other) => challenge(annAway, other)));
  expect(posts.filter(({ text }) => text.includes('You have 5 duels open'))).toHaveLength(1);
  await refuses(challenge(table.join('Cam'), ann), '**Ann** has 5 duels open');
});

test('exports a player’s side alone, and erases it', async () => {
  const { table, ann, ben, post } = await duel();
  await play(table, post, ann, '+++++++');
  await play(table, post, ben, '-------');
  const open = await post.press('Rematch', ann);
  await play(table, open, ann, '++');
  const data = (await ben.run('/privacy export')).files[0].data.toString();
  expect(data).toMatch(/duel-open[^]*duel-rivalry[^]*"losses": 1/);
  expect(data).not.toMatch(new RegExp(`Ann|${ann.id}|= \\?`));

  await (await ann.run('/privacy delete')).press('Y');
  expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`Ann|${ann.id}`));
  await table.advance(MINUTE);
  expect([open.text, open.buttons]).toEqual([expect.stringContaining('no longer kept'), []]);
  expect((await ben.run('/stats')).text).toContain('1 loss');
  expect((await challenge(ben, ann)).isPrivate).toBe(false);
});

test('an erasure while a duel is being settled leaves nothing of that player', async () => {
  const { table, ann, ben, post } = await duel();
  await play(table, post, ann, '+++++++');
  const game = await play(table, post, ben, '------');
  const prompt = await ann.run('/privacy delete');
  await table.advance(SECOND);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const saving = (part: string, fault?: Promise<void>) =>
    new Promise<void>((reached) => {
      table.onSave = (writes) => {
        if (!writes.some(([key]) => key.includes(part))) return undefined;
        reached();
        return fault;
      };
    });
  game.click('A');
  await saving('duel-tally', held);
  prompt.click('Y');
  await saving('erasure:');
  // Every turn of the event loop lets the erasure go as far as it is able to.
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  release();
  await table.settle();
  expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`Ann|${ann.id}`));
});
