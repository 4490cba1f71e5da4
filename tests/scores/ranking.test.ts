import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Page, type Ranked, Ranking } from '../../src/scores/ranking.ts';

test('a ranking agrees with a sorted list, whatever is added and removed between saves', async () => {
  const move = fc.tuple(fc.nat(400), fc.option(fc.nat(30), { nil: undefined }));
  const moves = fc.array(move, { minLength: 600, maxLength: 900 });
  const property = fc.asyncProperty(moves, async (changes) => {
    const saved = new Map<number, readonly Ranked[]>();
    const ranks = new Map<string, number>();
    let pages: readonly Page[] = [];
    const open = () => new Ranking(pages, async (number) => saved.get(number));
    for (const [player, rank] of changes) {
      const [ranking, id, old] = [open(), `p${player}`, ranks.get(`p${player}`)];
      if (old !== undefined) await ranking.remove(id, [old]);
      if (rank !== undefined) await ranking.add(id, [rank]);
      if (rank === undefined) ranks.delete(id);
      else ranks.set(id, rank);
      for (const [number, rows] of ranking.changed) saved.set(number, rows);
      pages = ranking.pages;
    }
    const sorted = [...ranks.values()].sort((a, b) => a - b);
    const rows = [];
    for await (const [id, [rank]] of open().inOrder()) rows.push([id, rank] as const);
    expect(pages.length).toBeGreaterThan(1);
    expect([new Map(rows), rows.map(([, rank]) => rank)]).toEqual([ranks, sorted]);
    for (let rank = 0; rank <= 31; rank++)
      expect(await open().ahead([rank])).toBe(sorted.filter((each) => each < rank).length);
  });
  await fc.assert(property, { seed: 7, numRuns: 8 });
});
