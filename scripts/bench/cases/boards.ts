import { setTimeout as sleep } from 'node:timers/promises';
import { calendarFor } from '../../../src/base/calendar.ts';
import { DAY, MINUTE } from '../../../src/base/clock.ts';
import { itemAt } from '../../../src/base/lists.ts';
import { Random } from '../../../src/base/random.ts';
import { entryId } from '../../../src/challenges/series.ts';
import { serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import type { Player } from '../../../src/engine/game.ts';
import { DAILY_BOARD } from '../../../src/games/daily/board.ts';
import { DAILIES } from '../../../src/games/daily/day.ts';
import { DAILY_LENGTH } from '../../../src/games/daily/rules.ts';
import { GAMES } from '../../../src/games/index.ts';
import { Boards } from '../../../src/scores/boards.ts';
import { seasonBoards, seasonResult } from '../../../src/scores/season.ts';
import { serverSettings } from '../../../src/servers/settings.ts';
import { RecordStore } from '../../../src/store/record-store.ts';
import type { Store } from '../../../src/store/store.ts';
import { click, type Drill, startDrills } from '../drill.ts';
import { figure } from '../figures.ts';
import { quizehRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, buttonsOf, textOf } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { inCrowd, until } from '../waiting.ts';

const AT_ONCE = 10;
const SEEDED_PER_SAVE = 500;
/** Enough that one of them is nearly always pressing. */
const BYSTANDERS = 30;
const MOST_GROWTH = 2;
const LONGEST_HOLD = 100;

interface Server {
  readonly scope: string;
  readonly size: number;
  /** Those who are on its boards, but have yet to play today's daily. Each does one job. */
  readonly spare: Player[];
}

/** Does all that comes before a job, and gives the step that is measured. */
type Job = (client: UserClient, rig: Rig) => Promise<() => Promise<unknown>>;

const command =
  (line: string): Job =>
  async (client) =>
  async () =>
    expectIn(await answerTo(client.send(line)), /number \d/);

const lastAnswer: Job = async (client) => {
  let game = await answerTo(client.send('/daily'));
  for (let asked = 1; asked < DAILY_LENGTH; asked++) {
    game = await answerAnyhow(client, game);
    await sleep(BETWEEN_PRESSES);
  }
  return () => answerAnyhow(client, game);
};

const erasure: Job = async (client, { standIn }) => {
  const prompt = await answerTo(client.send('/privacy delete'));
  return async () => {
    await client.press(prompt.id, idOf(prompt, 'Y')).response;
    await until('an erasure', () => /erased/.test(textOf(standIn.message(prompt.id) ?? prompt)));
  };
};

const JOBS: Readonly<Record<string, Job>> = {
  '`/season`': command('/season'),
  '`/highscores game:`': command('/highscores game:daily'),
  "A daily's last answer": lastAnswer,
  'An erasure': erasure,
};

export async function* boards({ isQuick }: Pace): AsyncIterable<Row> {
  const [size, times] = isQuick ? [2000, 10] : [10_000, 60];
  const rig = await quizehRig();
  const drills = await startDrills(rig, BYSTANDERS);
  const spares = Object.keys(JOBS).length * (times + 2 * AT_ONCE);
  const [small, large] = [serverOf(101, size / 10, spares), serverOf(102, size, spares)];
  for (const { scope } of [small, large])
    await (
      await lastAnswer(rig.standIn.signIn({ guildId: scope }), rig)
    )();
  await rig.kill();
  await rig.withStore(async (store) => {
    for (const server of [small, large]) await fill(store, server);
    await fillLastSeason(store, rig, large);
  });

  yield await seasonsEnd(rig, large, drills);
  for (const [name, job] of Object.entries(JOBS)) {
    // The first of each only warm the bot up, but not before they are seen to hold nobody.
    const first = await prepare(rig, large, job, AT_ONCE);
    const held = await longestWait(drills, () => Promise.all(first.map((step) => step())));
    await costOf(rig, await prepare(rig, small, job, AT_ONCE));
    const inSmall = await costOf(rig, await prepare(rig, small, job, times));
    const inLarge = await costOf(rig, await prepare(rig, large, job, times));
    yield {
      load: `${name}, among ${figure(size)} players`,
      quizeh: `${figure(inLarge, 1)} ms of CPU, and ${figure(inSmall, 1)} among ${figure(small.size)}; with ${AT_ONCE} at once, another server's slowest click ${figure(held)} ms`,
      target: {
        text: `at most ${MOST_GROWTH} times as much; ${LONGEST_HOLD} ms`,
        isMet: inLarge <= MOST_GROWTH * inSmall && held <= LONGEST_HOLD,
      },
    };
  }
}

/** It is due as the bot starts. Its announcement is held back until the bot has warmed up. */
async function seasonsEnd(rig: Rig, { scope, size }: Server, drills: Drill[]): Promise<Row> {
  let release = (): void => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  rig.standIn.faults.intercept(({ kind }) =>
    kind === 'post' ? { hold, when: 'before' } : undefined,
  );
  await rig.startQuizeh();
  await longestWait(drills, () => sleep(4 * BETWEEN_PRESSES));
  const held = await longestWait(drills, () => {
    release();
    // The role moves last, once the season's board is deleted.
    return until('a champion', () => rig.standIn.server(scope).holders('Champion')[0], MINUTE);
  });
  return {
    load: `A season's end, among ${figure(size)} players`,
    quizeh: `another server's slowest click ${figure(held)} ms`,
    target: { text: `${LONGEST_HOLD} ms`, isMet: held <= LONGEST_HOLD },
  };
}

function serverOf(number: number, size: number, spares: number): Server {
  const scope = serverId(number);
  return { scope, size, spare: playersOf(scope, spares) };
}

function playersOf(scope: string, length: number, from = 0): Player[] {
  return Array.from({ length }, (_, index) => ({
    id: `7${scope.slice(-11)}${String(from + index).padStart(6, '0')}`,
    name: `Player ${from + index}`,
  }));
}

/** Puts everyone on the boards, and gives all but the spare ones a copy of the one real try. */
async function fill(store: Store, server: Server): Promise<void> {
  const { scope, size, spare } = server;
  const records = await enter(store, server, Date.now());
  const { id, record } = itemAt(await records.list(DAILIES.entries, scope), 0);
  const day = id.slice(0, id.indexOf(':'));
  await store.save(
    playersOf(scope, size - spare.length, spare.length).flatMap((player) =>
      DAILIES.entries.put(scope, entryId(day, player.id), { ...record, player }),
    ),
  );
}

async function fillLastSeason(store: Store, { standIn }: Rig, server: Server): Promise<void> {
  const [{ scope }, now] = [server, new Date()];
  await enter(store, server, now.getTime() - now.getUTCDate() * DAY, false);
  // The last to be entered has the most points, and must be a member to get the role.
  standIn.signIn({ guildId: scope, userId: itemAt(playersOf(scope, 1, server.size - 1), 0).id });
  const guild = standIn.server(scope);
  const channel = { id: guild.channel('quiz').id, language: 'en' } as const;
  await store.save(serverSettings.put(scope, '', { channel, champion: guild.role('Champion').id }));
}

async function enter(
  store: Store,
  { scope, size }: Server,
  at: number,
  isToday = true,
): Promise<RecordStore> {
  const clock = { now: () => at, after: () => () => {} };
  const records = new RecordStore(store, clock);
  const calendar = calendarFor('UTC');
  const stored = new Boards(
    { store, records, clock },
    [...GAMES, ...seasonBoards(GAMES)],
    () => calendar,
  );
  const random = new Random(1);
  let entered = 0;
  for (const waiting = playersOf(scope, size); waiting.length > 0;) {
    const players = waiting.splice(0, SEEDED_PER_SAVE);
    const earned = players.map((player) => ({ player, points: ++entered }));
    const scores = players.map((player) => ({
      player,
      figures: {
        right: random.between(1, DAILY_LENGTH),
        asked: DAILY_LENGTH,
        ms: random.between(1, MINUTE),
      },
    }));
    const results = [
      seasonResult('daily', earned),
      ...(isToday ? [{ board: DAILY_BOARD, scores }] : []),
    ];
    await stored.record(scope, 'seeded', results, (writes) => store.save(writes));
  }
  return records;
}

async function prepare(
  rig: Rig,
  { scope, spare }: Server,
  job: Job,
  times: number,
): Promise<(() => Promise<unknown>)[]> {
  const steps = await Promise.all(
    spare
      .splice(0, times)
      .map(({ id, name }) => job(rig.standIn.signIn({ guildId: scope, userId: id, name }), rig)),
  );
  await sleep(BETWEEN_PRESSES);
  return steps;
}

async function costOf(rig: Rig, steps: readonly (() => Promise<unknown>)[]): Promise<number> {
  const before = await rig.usage();
  await inCrowd(steps, 1, (step) => step());
  return ((await rig.usage()).cpuMs - before.cpuMs) / steps.length;
}

/** The slowest of the clicks that other servers make, evenly spread, while `task` runs. */
async function longestWait(
  drills: readonly Drill[],
  task: () => Promise<unknown>,
): Promise<number> {
  const waits: number[] = [];
  const run = { isOver: false };
  const clicking = drills.map(async (drill, index) => {
    await sleep((index * BETWEEN_PRESSES) / drills.length);
    while (!run.isOver) waits.push(await click(drill));
  });
  await sleep(BETWEEN_PRESSES);
  await task().finally(() => (run.isOver = true));
  await Promise.all(clicking);
  return Math.max(...waits);
}

function idOf(message: Message, letter: string): string {
  const id = buttonsOf(message).find(({ label }) => label?.split(' ')[0] === letter)?.custom_id;
  if (!id) throw new Error(`There is no button "${letter}" under: ${textOf(message)}`);
  return id;
}

/** The first button is either a choice, or opens a form. */
async function answerAnyhow(client: UserClient, game: Message): Promise<Message> {
  const pressed = client.press(game.id, itemAt(buttonsOf(game), 0).custom_id ?? '');
  await pressed.response;
  return answerTo(pressed.modal() ? client.submit(pressed, '1') : pressed);
}

function expectIn(message: Message, wanted: RegExp): void {
  if (!wanted.test(textOf(message))) throw new Error(`It shows no place: ${textOf(message)}`);
}
