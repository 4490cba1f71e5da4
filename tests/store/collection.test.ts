import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shardOf } from '../../src/base/scope.ts';
import { collection } from '../../src/store/collection.ts';
import { openStore } from '../../src/store/open.ts';
import { RecordStore } from '../../src/store/record-store.ts';
import { check, part, partsById } from '../../src/store/shape.ts';
import { upgradeRecords } from '../../src/store/upgrade-records.ts';
import { deleteScopes, sweep } from '../../src/store/upkeep.ts';
import { scratchFolder } from '../play/table.ts';

const ONE_SHARD = { ids: [0], count: 1 };
const marks = collection({
  name: 'marks',
  shape: v.object({ until: v.number(), pupils: partsById(v.object({ mark: v.number() })) }),
  players: ({ pupils }) => Object.keys(pupils),
  until: ({ until }) => until,
});
const sheet = (until, ...ids) => ({
  until,
  pupils: Object.fromEntries(ids.map((id) => [id, { mark: 1 }])),
});

async function open() {
  const store = await openStore(`sqlite://${join(scratchFolder(), 'quizeh.sqlite')}`);
  onTestFinished(() => store.close());
  const keys = async (prefix = '') => {
    const found = [];
    for await (const [key] of store.scan(prefix)) found.push(key);
    return found;
  };
  return { store, keys, records: new RecordStore(store, { now: () => 100 }) };
}

describe('a shape', () => {
  const shape = v.object({
    rounds: v.array(part(v.object({ name: v.string(), points: v.array(part(v.number())) }))),
    note: v.optional(part(v.string())),
  });
  const round = (name, ...points) => ({ name, points });

  test.each([
    ['unknown fields', { rounds: [], more: 1 }, { rounds: [], more: 1 }],
    [
      'damaged items',
      { rounds: [{}, round('a'), 3, round('b')] },
      { rounds: [round('a'), round('b')] },
    ],
    ['a part of a part', { rounds: [round('a', 'x', 2, null)] }, { rounds: [round('a', 2)] }],
    ['both at once', { rounds: [round(7, 'x', 2), round('b', 1)] }, { rounds: [round('b', 1)] }],
    ['an optional field', { rounds: [], note: 4 }, { rounds: [] }],
    ['what is no part', { rounds: 4 }, undefined],
    ['nothing like it', null, undefined],
  ])('leaves the rest of a record with %s', (_name, stored, left) => {
    expect(check(shape, stored).record).toEqual(left);
  });
});

describe('a collection', () => {
  test('leads from each player to a record for as long as they are in it', async () => {
    const { records, keys } = await open();
    await records.update(marks, '7', 'a:b', () => sheet(200, '1', '2'));
    await records.update(marks, '7', 'a:b', () => sheet(200, '2', '3'));
    expect(await keys()).toEqual(['marks:7:a:b', 'mention:2:marks:7:a:b', 'mention:3:marks:7:a:b']);
    expect(await records.ofPlayer(marks, '3')).toMatchObject([{ scope: '7', id: 'a:b' }]);
    expect(await records.ofPlayer(marks, '3', '8')).toEqual([]);
    await records.update(marks, '7', 'a:b', () => undefined);
    expect(await keys()).toEqual([]);
  });

  test('loses only a damaged part, and keeps a copy for the host', async () => {
    const { store, records } = await open();
    await store.save([['marks:7', { until: 200, pupils: { 1: {}, 2: { mark: 1 } } }]]);
    expect(await records.get(marks, '7')).toEqual(sheet(200, '2'));
    expect(await store.get('marks:7')).toEqual(sheet(200, '2'));
    expect((await store.get('damaged:marks:7')).reason).toContain('/pupils/1');
  });

  test("a removal deletes one server's records, and not those of a longer id", async () => {
    const { store, keys } = await open();
    await store.save(['7', '77'].flatMap((scope) => marks.put(scope, '', sheet(200, '1'))));
    await deleteScopes(store, [marks], new Set(['7']));
    expect(await keys()).toEqual(['marks:77', 'mention:1:marks:77']);
  });
});

describe('the sweep', () => {
  test('spares a record that was renewed after its page was read', async () => {
    const { store, keys } = await open();
    await store.save(['a', 'b'].flatMap((id) => marks.put('7', id, sheet(50, '1'))));
    const racing = {
      ...store,
      async *scan(prefix) {
        yield* store.scan(prefix);
        if (prefix === 'marks:') await store.save(marks.put('7', 'b', sheet(200, '1')));
      },
    };
    await sweep(racing, [marks], ONE_SHARD, 100);
    expect(await keys()).toEqual(['marks:7:b', 'mention:1:marks:7:b']);
  });

  test("leaves other processes' shards alone", async () => {
    const { store, keys } = await open();
    const [own, other] = ['1', String(2 ** 22)];
    const shards = { ids: [shardOf(own, { ids: [], count: 2 })], count: 2 };
    await store.save([own, other].flatMap((scope) => marks.put(scope, '', sheet(50, '1'))));
    await sweep(store, [marks], shards, 100);
    expect(await keys()).toEqual([`marks:${other}`, `mention:1:marks:${other}`]);
  });
});

test('an upgrade gives a migration each row once, sets aside what it cannot read, and indexes', async () => {
  const { store, keys } = await open();
  await store.save([
    ['old:7:a', { pupil: '1' }],
    ['old:7:b', null],
    ['old:7:c', { pupil: '2' }],
    ['mention:1:7:a', 200],
  ]);
  const merge = {
    name: 'merge',
    format: 4,
    prefix: 'old:',
    async rewrite(key, { pupil }, rows) {
      const { pupils } = (await rows.get('marks:7')) ?? sheet(200);
      return [
        [key, undefined],
        ['marks:7', sheet(200, ...Object.keys(pupils), pupil)],
      ];
    },
  };
  await upgradeRecords(store, [marks], 3, [merge]);
  expect(await keys()).toEqual([
    'damaged:old:7:b',
    'marks:7',
    'mention:1:marks:7',
    'mention:2:marks:7',
    'upgraded',
  ]);
});
