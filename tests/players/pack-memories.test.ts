import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/base/clock.ts';
import { MOST_ROWS } from '../../src/players/learning/memory-rows.ts';
import { remember } from '../../src/players/learning/memory.ts';
import { MOST_PACKS } from '../../src/players/learning/pack-memories.ts';
import { openTable } from '../play/table.ts';

const answer = (pack: string, id: string, at: number, right = true) => ({
  subject: { kind: 'trivia', pack, id },
  right,
  ms: 2000,
  at,
  input: 'buttons',
});

const many = (pack: string, length: number) =>
  Array.from({ length }, (_, n) => answer(pack, `${n}`, n));

async function opened() {
  const table = await openTable();
  return { table, memories: table.services.players.packMemories };
}

test('what is stored is what the model gives, even if every answer comes twice', async () => {
  const { memories } = await opened();
  const turns = fc.array(
    fc.tuple(fc.constantFrom('a', 'a.1', 'ba', '1', '__proto__'), fc.boolean()),
  );
  let players = 0;
  await fc.assert(
    fc.asyncProperty(turns, async (played) => {
      const player = `${players++}`;
      const answers = played.map(([id, right], turn) => answer('p', id, turn * 9 * HOUR, right));
      const expected = new Map();
      for (const each of answers)
        expected.set(each.subject.id, remember(expected.get(each.subject.id), each));
      await memories.learn(player, 'club', answers);
      await memories.learn(player, 'club', answers);
      expect(await memories.read(player, 'club', 'p')).toEqual(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a built-in pack is one everywhere, and a server's pack is that server's", async () => {
  const { table, memories } = await opened();
  await memories.learn('1', 'club', [answer('canada', 'a', 1), answer('unit1', 'a', 1)]);
  const sizeOf = async (...where) => (await memories.read(...where)).size;
  expect(await sizeOf('1', 'school', 'canada')).toBe(1);
  expect(await sizeOf('1', 'club', 'unit1')).toBe(1);
  expect(await sizeOf('1', 'school', 'unit1')).toBe(0);
  expect(await sizeOf('11', 'club', 'unit1')).toBe(0);
  expect(Object.keys(await table.records('memory:'))).toEqual([
    'memory:1::canada',
    'memory:1:club:unit1',
  ]);
});

test('a full pack forgets the question that was answered longest ago', async () => {
  const { table, memories } = await opened();
  await memories.learn('1', 'club', many('p', MOST_ROWS));
  await memories.learn('1', 'club', [answer('p', '0', HOUR), answer('p', 'new', HOUR)]);
  const kept = await memories.read('1', 'club', 'p');
  expect(kept.size).toBe(MOST_ROWS);
  expect(['0', '1', '2', 'new'].filter((id) => kept.has(id))).toEqual(['0', '2', 'new']);
  expect(await table.records('player:')).toEqual({});
});

test('one pack too many forgets the pack that was played longest ago', async () => {
  const { memories } = await opened();
  for (let n = 0; n < MOST_PACKS; n++) await memories.learn('1', 'club', [answer(`${n}`, 'a', n)]);
  await memories.learn('1', 'club', [answer('0', 'b', HOUR), answer('new', 'a', 2 * HOUR)]);
  const packs = (await memories.list('1')).map(({ pack }) => pack);
  expect([packs.length, packs[0], packs[1], packs.at(-1)]).toEqual([MOST_PACKS, 'new', '0', '2']);
});

test('an erasure spares only what was begun after it was asked for', async () => {
  const { table, memories } = await opened();
  await memories.learn('1', 'club', [
    ...many('old', 200),
    answer('new', 'a', table.clock.now() + 1),
  ]);
  await table.services.erasures.erase('1');
  expect(Object.keys(await table.records('memory:'))).toEqual(['memory:1:club:new']);
});

test('answers that race or come again count once', async () => {
  const { memories } = await opened();
  const answers = many('p', 600);
  const games = [0, 1, 2].map((game) => answers.filter((_, n) => n % 3 === game));
  await Promise.all([...games, ...games].map((each) => memories.learn('1', 'club', each)));
  const kept = [...(await memories.read('1', 'club', 'p')).values()];
  expect(kept.map(({ attempts }) => attempts)).toEqual(answers.map(() => 1));

  await memories.learn('1', 'club', [answer('p', '0', HOUR, false)]);
  expect((await memories.read('1', 'club', 'p')).get('0')).toMatchObject({
    attempts: 2,
    misses: 1,
  });
});
