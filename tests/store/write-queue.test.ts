import { expect, test, vi } from 'vitest';
import { createWriteQueue } from '../../src/store/write-queue.ts';

test("one turn's saves are one write, with repeated keys merged", async () => {
  const written: unknown[] = [];
  const queue = createWriteQueue(async (changes) => {
    written.push([...changes]);
    return [];
  });
  const first = queue.save(Object.entries({ a: '1', b: '1' }));
  await Promise.resolve();
  await Promise.all([first, queue.save([['a', undefined]])]);
  await queue.save([['c', '1']]);
  expect(written).toEqual([Object.entries({ a: undefined, b: '1' }), [['c', '1']]]);
});

test("swaps join that turn's write, and each learns whether it was made", async () => {
  const [made, lost] = ['a', 'b'].map((key) => ({ key, expected: '1', next: '2' }));
  const write = vi.fn(async () => [made]);
  const queue = createWriteQueue(write);
  const jobs = [queue.swap(made), queue.swap(lost), queue.save([['c', '1']])];
  expect((await Promise.all(jobs)).slice(0, 2)).toEqual([true, false]);
  expect(write.mock.calls).toEqual([[new Map([['c', '1']]), [made, lost]]]);
});

test('a failure fails what waits behind it, and no later write', async () => {
  const write = vi.fn(async () => []).mockRejectedValueOnce(new Error('timeout'));
  const task = vi.fn(async () => {});
  const queue = createWriteQueue(write);
  const jobs = [queue.save([['a', '1']]), queue.run(task), queue.save([['b', '1']])];
  const outcomes = await Promise.allSettled(jobs);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  await queue.save([['c', '1']]);
  expect([write.mock.calls.length, task.mock.calls.length]).toEqual([2, 0]);
});
