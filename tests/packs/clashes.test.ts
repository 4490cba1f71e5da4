import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { BUILT_IN_PACKS, builtInPack } from '../../src/packs/built-in.ts';
import { clashingWith } from '../../src/packs/edition.ts';
import { openTable } from '../play/table.ts';
import { json, numbered, save } from './files.ts';

const world = builtInPack('world')!.index;
const idsOf = (questions) => questions.map(({ subject }) => subject.id);
const pairsIn = (ids: string[]) =>
  world.clashes.filter((pair) => pair.every((id) => ids.includes(id)));

test.each(BUILT_IN_PACKS)('each clash in %s is between two of its questions', (name) => {
  const { ids, clashes } = builtInPack(name)!.index;
  expect(clashes.filter(([one, other]) => one === other || !ids.includes(other))).toEqual([]);
});

test.each([
  ['science-115', 'technology-038'],
  ['film-070', 'geography-038'],
  ['space-036', 'space-045'],
  ['history-135', 'geography-078'],
  ['geography-038', 'technology-180'],
])('%s and %s are known to give each other away', (one, other) => {
  expect(clashingWith(world, [one])).toContain(other);
  expect(clashingWith(world, [other])).toContain(one);
});

test('no long draw from world holds a pair, for one player or for a server', async () => {
  const table = await openTable();
  const { picker } = table.services;
  const player = table.join();
  const random = new Random(1);
  for (const category of [undefined, ...world.categories])
    for (const who of [{ playerId: player.id }, { sharedBy: 'server' as const }]) {
      const playable = await picker.open(player.client.guildId, { category }, 50);
      const ids = idsOf(await picker.pick(playable, 50, { random, language: 'en', ...who }));
      expect([ids.length, pairsIn(ids)]).toEqual([50, []]);
    }
});

test.each(['/millioneh', '/quiz count:7', '/quiz count:7 learn:true', '/party rounds:7'])(
  '%s takes one question of each set that give each other away',
  async (line) => {
    const table = await openTable();
    const setOf = (n: number) => n % 7;
    const questions = numbered(28, (n) => ({
      id: `q${n}`,
      clashes: [...Array(n).keys()].filter((m) => setOf(m) === setOf(n)).map((m) => `q${m}`),
    }));
    await save(table.admin(), 'sets', json(questions));
    const player = table.join();
    if (line === '/millioneh') await player.millioneh('pack:sets');
    else await player.run(`${line} pack:sets`);
    const [{ state }] = Object.values(await table.records('game:'));
    const sets = idsOf(state.questions).map((id) => setOf(Number(id.slice(1))));
    expect(sets.toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  },
);
