import { onTestFinished, test } from 'vitest';
import { startCluster } from '../../scripts/postgres-cluster.ts';
import { launch, localDiscord } from '../cli/process.ts';
import { scratchFolder } from '../play/table.ts';

test('a bot outwaits a PostgreSQL that goes away part way through its start', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.destroy());
  const { standIn, settings } = await localDiscord();
  const firstCall = standIn.faults.holdNext('gateway');
  const DATABASE_URL = await cluster.createDatabase();
  const bot = launch(['bot'], scratchFolder(), { ...settings, DATABASE_URL });
  await firstCall.arrived;
  await cluster.stop();
  firstCall.release();
  await bot.says('Trying again');
  await cluster.start();
  await bot.says('Ready as');
}, 60_000);
