import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Cluster, startCluster } from '../../scripts/postgres-cluster.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { timetables } from '../../src/servers/schedules/schedules.ts';
import { openStore } from '../../src/store/open.ts';
import { launch, localDiscord } from '../cli/process.ts';
import { scratchFolder } from '../play/table.ts';

let cluster: Cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster.destroy());

test('two processes post each of their runs once, though one is killed in the middle of a post', async ({
  onTestFinished,
}) => {
  const { standIn, settings } = await localDiscord(2);
  const url = await cluster.createDatabase();
  const store = await openStore(url);
  onTestFinished(() => store.close());
  const next = { day: new Date().toISOString().slice(0, 10), at: Date.now(), timeZone: 'UTC' };
  const channels = Array.from(
    { length: 8 },
    (_, index) => standIn.server(serverId(index)).channel('quiz').id,
  );
  await store.save(
    channels.map((channelId, index) => {
      const kind = index < 4 ? 'daily' : 'party';
      const schedule = {
        id: 1,
        kind,
        time: '12:00',
        days: 'everyday',
        channelId,
        language: 'en',
        next,
      };
      return [timetables.key(serverId(index)), { lastId: 1, schedules: [schedule] }];
    }),
  );
  const start = (shard: number) =>
    launch(['bot'], scratchFolder(), {
      ...settings,
      TIME_ZONE: 'UTC',
      DATABASE_URL: url,
      SHARD_IDS: `${shard}`,
      SHARD_COUNT: '2',
    });

  const held = [1, 5].map((index) =>
    standIn.faults.holdNext(
      ({ kind, channelId }) => kind === 'post' && channelId === channels[index],
      'after',
    ),
  );
  const [, second] = [start(0), start(1)];
  await Promise.all(held.map(({ arrived }) => arrived));
  await second.stop('SIGKILL');
  await start(1).says('Ready');

  const posted = async () => {
    let count = 0;
    for await (const _ of store.scan('schedules:', '"fate":"posted"')) count++;
    return count;
  };
  await expect.poll(posted, { timeout: 40_000 }).toBe(8);
  expect(channels.map((id) => standIn.messages(id).length)).toEqual(Array(8).fill(1));
});
