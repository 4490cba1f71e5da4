import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MINUTE, SECOND } from '../../src/base/clock.ts';
import type { RefusedRequest } from '../../src/dev/stand-in/rest.ts';
import {
  serverId,
  type StandIn,
  startStandIn,
  type UserClient,
} from '../../src/dev/stand-in/stand-in.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { type Cluster, startCluster } from '../postgres-cluster.ts';
import type { Script } from './floor.ts';
import type { Usage } from './probe.ts';
import { until } from './waiting.ts';

/** The round trip to Discord in the cases that have a network, in milliseconds. */
export const LATENCY = 300;

const PROBE = new URL('probe.js', import.meta.url).href;
const QUIZEH = [fileURLToPath(new URL('../../src/main.js', import.meta.url)), 'bot'];
const FLOOR = fileURLToPath(new URL('floor.js', import.meta.url));
/** Those that the stand-in names at login, for which discord.js builds members as it does live. */
const KNOWN_SERVERS = 16;
const LOG_KEPT = 2000;
/** What a late answer and its sequels are refused with. The cases count those themselves. */
const TOO_LATE = [10062, 10015];

const rigs = new Set<Rig>();

/** A stand-in in this process, a database in a temporary folder, and a bot in a second process. */
export class Rig {
  readonly standIn: StandIn;
  isFloor = false;
  readonly #folder = mkdtempSync(join(tmpdir(), 'quizeh-bench-'));
  #databaseUrl = `sqlite://${join(this.#folder, 'quizeh.sqlite')}`;
  #cluster: Cluster | undefined;
  #bot: ChildProcess | undefined;

  constructor(standIn: StandIn) {
    this.standIn = standIn;
  }

  /** From now on Quizeh starts on a PostgreSQL server of its own, rather than on SQLite. */
  async usePostgres(): Promise<void> {
    this.#cluster = await startCluster({ isDurable: true });
    this.#databaseUrl = await this.#cluster.createDatabase();
  }

  addLatency(): void {
    this.standIn.settings.latency = LATENCY;
  }

  startQuizeh(settings: Readonly<Record<string, string>> = {}): Promise<this> {
    return this.#start(QUIZEH, settings);
  }

  startFloor(script: Script): Promise<this> {
    this.isFloor = true;
    return this.#start([FLOOR, JSON.stringify(script)], {});
  }

  /** New players, shared out among the servers. */
  clients(length: number): UserClient[] {
    return Array.from({ length }, (_, index) =>
      this.standIn.signIn({ guildId: serverId(index % KNOWN_SERVERS) }),
    );
  }

  async usage(): Promise<Usage> {
    const bot = this.#bot;
    if (!bot?.connected) throw new Error('The bot is not running.');
    bot.send('usage');
    const signal = AbortSignal.timeout(10 * SECOND);
    return ((await once(bot, 'message', { signal })) as [Usage])[0];
  }

  /** Gives the bot no chance to save anything more. */
  async kill(): Promise<void> {
    const bot = this.#bot;
    if (bot?.kill('SIGKILL')) await once(bot, 'exit');
  }

  /** For filling or checking the database while the bot is not running. */
  async withStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
    const store = await openStore(this.#databaseUrl);
    return use(store).finally(() => store.close());
  }

  async close(): Promise<void> {
    await this.kill();
    await Promise.all([this.standIn.close(), this.#cluster?.destroy()]);
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #start(args: readonly string[], settings: Readonly<Record<string, string>>): Promise<this> {
    // Neither the shell's settings nor a `.env` may reach it, as they could be a live bot's.
    const bot = spawn(process.execPath, ['--import', PROBE, ...args], {
      cwd: this.#folder,
      env: {
        TIME_ZONE: 'UTC',
        ...settings,
        DISCORD_TOKEN: this.standIn.token,
        DISCORD_API_URL: this.standIn.apiUrl,
        DATABASE_URL: this.#databaseUrl,
      },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#bot = bot;
    let log = '';
    let isReady = false;
    for (const stream of [bot.stdout, bot.stderr]) {
      stream?.on('data', (text) => {
        isReady ||= String(text).includes('Ready');
        log = (log + String(text)).slice(-LOG_KEPT);
      });
    }
    bot.on('close', () => {
      if (!bot.killed) console.error(`The bot stopped by itself. Its log ends:\n${log}`);
    });
    await until('the bot to start', () => isReady || !bot.connected, MINUTE);
    if (!bot.connected) throw new Error('The bot did not start.');
    return this;
  }
}

/** It lasts until `closeRigs`. */
export async function newRig(): Promise<Rig> {
  const rig = new Rig(await startStandIn());
  rigs.add(rig);
  return rig;
}

export async function quizehRig(): Promise<Rig> {
  return (await newRig()).startQuizeh();
}

export async function floorRig(script: Script): Promise<Rig> {
  return (await newRig()).startFloor(script);
}

/** Takes every rig down, and gives the requests that broke one of Discord's rules. */
export async function closeRigs(): Promise<RefusedRequest[]> {
  const closing = [...rigs];
  rigs.clear();
  const refusals = closing.flatMap(({ standIn }) => standIn.refusals);
  await Promise.all(closing.map((rig) => rig.close()));
  return refusals.filter(({ code }) => !TOO_LATE.includes(code));
}
