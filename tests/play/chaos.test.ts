import { disableValidators, enableValidators } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import { Random } from '../../src/base/random.ts';
import {
  type Exchange,
  type Fault,
  type UserClient,
  serverId,
} from '../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../src/dev/stand-in/wire.ts';
import { sqliteAt } from '../store/site.ts';
import { controlsOf, textOf } from './player.ts';
import { labelFor, regionIn } from './solver.ts';
import { openTable } from './table.ts';

const PLAYERS = 120;
const SERVERS = 12;
const CLUBS = 5;
// `npm test` runs a short one, and `npm run test:slow` the whole.
const [WAVES, GAMES, WINNERS] = process.env['CHAOS'] === 'whole' ? [110, 2000, 5] : [18, 300, 0];
const COMMANDS = [
  '/mathdrill add 10 20',
  '/mathdrill sprint',
  '/millioneh',
  '/capitals',
  '/party math rounds:5 seconds:5',
  '/daily',
];
const CALLBACK_FAULTS: Fault[] = [
  { fail: 10062 },
  { fail: 40060, when: 'after' },
  { fail: 500 },
  { fail: 502, when: 'after' },
  { fail: 429 },
];
const EDIT_FAULTS: Fault[] = [
  { fail: 50027 },
  { fail: 50013 },
  { fail: 503 },
  { fail: 500, when: 'after' },
  { fail: 429 },
];

// A player always answers a given turn the same way, so a game's score follows from its turn alone.
const isRightOn = (turn: number) => turn % 4 !== 3;
const rightIn = (turns: number) => turns - Math.floor(turns / 4);

function aimOf(message: Message) {
  const [kind, game, id, turn] = controlsOf(message)[0]?.custom_id?.split(':') ?? [];
  return kind === 'play' ? { game, id, turn: Number(turn) } : undefined;
}

function move(client: UserClient, message: Message, random: Random): Exchange | undefined {
  const controls = controlsOf(message).filter(({ disabled }) => !disabled);
  const labels = controls.flatMap(({ label }) => label ?? []);
  const press = (label?: string) => {
    const id = controls.find((control) => label && control.label === label)?.custom_id;
    return id ? client.press(message.id, id) : undefined;
  };
  const text = textOf(message);
  if (random.fraction() < 0.2)
    return press(labels.find((label) => ['Quit', 'End Game'].includes(label)));
  if (labels.some((label) => /^[A-D]($|\.)/.test(label)))
    return press(labelFor(text, labels, isRightOn(aimOf(message)!.turn)));
  const [capital] = regionIn(text)?.capitals ?? [];
  const menu = controls.find(({ options }) => options?.some(({ value }) => value === capital));
  return menu ? client.pick(message.id, menu.custom_id!, capital) : press(labels[0]);
}

/** Sees one long party after another through, which the crowd is too restless to do. */
function keepPartying([host, ...guests]: UserClient[], random: Random): Exchange[] {
  const message = host.messages().findLast(aimOf);
  if (!message || random.fraction() < 0.02)
    return [host.send('/party math rounds:5 seconds:120 pace:manual')];
  const controls = controlsOf(message);
  const labels = controls.flatMap(({ label }) => label ?? []);
  const press = (client: UserClient, wanted: string) =>
    client.press(message.id, controls.find(({ label }) => label === wanted)!.custom_id!);
  if (!labels.includes('Reveal')) return [press(host, labels.includes('Next') ? 'Next' : 'Start')];
  const answers = guests.map((guest) =>
    press(guest, labelFor(textOf(message), labels, random.fraction() < 0.7)),
  );
  return [...answers, press(host, 'Reveal')];
}

test('a crowd of games under every fault at once lose nothing and count nothing twice', async () => {
  // As in production. The stand-in still checks every message.
  disableValidators();
  onTestFinished(() => void enableValidators());
  const table = await openTable();
  const { standIn } = table;
  table.allowed.refusals = [10008, 10015, 10062, 40060, 50027, 50035];
  const random = new Random(2026);
  const faults = new Random(1225);
  // The database itself keeps the last state of every game that the bot deletes.
  const database = sqliteAt(
    table.path,
    `
    CREATE TABLE finished (value TEXT);
    CREATE TRIGGER keep AFTER DELETE ON keyv WHEN old.key LIKE '%game:%'
    BEGIN INSERT INTO finished VALUES (old.value); END`,
  );

  const players = Array.from({ length: PLAYERS }, (_, n) => ({
    client: standIn.signIn({ name: `Player ${n}`, guildId: serverId(n % SERVERS) }),
    screens: [] as Message[],
    form: undefined as Exchange | undefined,
  }));
  const clubs = Array.from({ length: CLUBS }, (_, club) =>
    ['Host', 'Ann', 'Bob', 'Cy'].map((name) =>
      standIn.signIn({ name: `${name} ${club}`, guildId: serverId(SERVERS + club) }),
    ),
  );
  const furthestShown = new Map<string, number>();
  const wrongPoints: string[] = [];
  standIn.subscribe(({ kind, message }) => {
    const aim = aimOf(message);
    if (!aim || (kind !== 'create' && kind !== 'edit')) return;
    furthestShown.set(aim.id, Math.max(aim.turn, furthestShown.get(aim.id) ?? 0));
    const points = /= \?\nPoints: (-?\d+)/.exec(textOf(message))?.[1];
    if (points && Number(points) !== 2 * rightIn(aim.turn) - aim.turn)
      wrongPoints.push(textOf(message));
  });

  const spoiled = new Set<string | undefined>();
  const calm = standIn.faults.intercept(({ kind, token }) => {
    if ((kind !== 'callback' && kind !== 'edit') || faults.fraction() > 0.04) return undefined;
    spoiled.add(token);
    return faults.pick(kind === 'edit' ? EDIT_FAULTS : CALLBACK_FAULTS);
  });
  table.onSave = () =>
    faults.fraction() < 0.03 ? faults.pick(['fail', 'land-then-fail'] as const) : undefined;
  const restart = async (downtime: number) => {
    const { onSave } = table;
    table.onSave = undefined;
    await table.restart(downtime);
    table.onSave = onSave;
  };

  for (let wave = 0; wave < WAVES; wave++) {
    // Discord may or may not deliver a press on a button that has gone.
    standIn.settings.refusesStalePresses = wave % 2 === 1;
    const sent = clubs.flatMap((club) => keepPartying(club, random));
    for (const player of players) {
      const { client, screens, form } = player;
      const live = client
        .messages()
        .slice(-60)
        .filter(
          (each) =>
            aimOf(each) &&
            (aimOf(each)!.game === 'party' || each.interaction_metadata.user.id === client.userId),
        );
      const current = live.at(random.fraction() < 0.8 ? -1 : 0);
      const roll = random.fraction();
      let exchange: Exchange | undefined;
      if (form?.modal()) exchange = client.submit(form, '1999');
      else if (!current || roll < 0.15) exchange = client.send(random.pick(COMMANDS));
      else if (roll < 0.17) standIn.deleteMessage(current.id);
      else if (roll < 0.25 && screens.length > 0)
        exchange = move(client, random.pick(screens), random);
      else {
        exchange = move(client, current, random);
        if (roll < 0.35) sent.push(...[move(client, current, random) ?? []].flat());
        player.screens = [current, ...screens.slice(0, 2)];
      }
      player.form = exchange;
      if (exchange) sent.push(exchange);
      if (random.fraction() < 0.05) exchange?.redeliver();
    }

    if (random.fraction() < 0.15) {
      await random.pick(sent).response;
      await restart(random.pick([3001, 30_000, 20 * MINUTE]));
      continue;
    }
    await Promise.all(sent.map(({ response }) => response));
    await table.settle();
    await table.advance(random.pick([3001, 3001, 6000, 21_000]));
    const outcomes = await Promise.all(
      sent.filter(({ token }) => !spoiled.has(token)).map(({ outcome }) => outcome),
    );
    expect(outcomes.filter(({ type, refusal }) => type === undefined && !refusal)).toEqual([]);
  }

  calm();
  table.onSave = undefined;
  await restart(0);
  // So that some party is won, however the faults fell.
  for (let step = 0; step < 12; step++) {
    const sent = clubs.slice(0, 2).flatMap((club) => keepPartying(club, random));
    await Promise.all(sent.map(({ response }) => response));
    await table.advance(3001);
  }
  // Long enough for a daily try to idle out, and then for its closing screen to be given up.
  for (const wait of [11 * MINUTE, 11 * MINUTE, DAY, DAY]) {
    table.clock.jump(wait);
    await table.advance(30_000);
  }
  expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
  expect(wrongPoints).toEqual([]);
  // An overtaken answer may name a picture that the message has lost. Nothing else may be invalid.
  expect(
    standIn.refusals.filter(
      ({ code, message }) => code === 50035 && !message.includes('attachment://'),
    ),
  ).toEqual([]);

  const finished = database
    .prepare<{ value: string }>('SELECT value FROM finished')
    .all()
    .map(({ value }) => JSON.parse(value));
  database.close();
  expect(finished.length).toBeGreaterThan(GAMES);
  const turns = new Map(finished.map(({ id, state }) => [id, state.over ? state.turn : NaN]));
  expect(turns.size).toBe(finished.length);
  expect([...furthestShown].filter(([id, turn]) => !(turns.get(id) >= turn))).toEqual([]);

  const expected = tally(finished);
  const stored: Record<string, number> = {};
  for (const [key, { totals }] of Object.entries(await table.records('player:'))) {
    for (const [game, { asked }] of Object.entries<{ asked: number }>(totals))
      stored[`${key.split(':')[1]} ${game}`] = asked;
  }
  for (const [key, { name, tables }] of Object.entries(await table.records('best:'))) {
    const { wins, award } = tables.all.entries[0].figures;
    if (wins ?? award) stored[`${key.split(':')[4]} best ${name.game}`] = wins ?? award;
  }
  expect(stored).toEqual(expected);
  expect(Object.keys(stored).filter((key) => key.endsWith('best party')).length).toBeGreaterThan(
    WINNERS,
  );
}, 360_000);

/** What the players' records and bests must add up to, worked out from the games' last states. */
function tally(finished: ReturnType<typeof JSON.parse>[]) {
  const sums: Record<string, number> = {};
  const add = (key: string, amount: number) =>
    amount > 0 && (sums[key] = (sums[key] ?? 0) + amount);
  for (const { game, owner, state } of finished) {
    if (state.tally) add(`${owner.id} ${game}`, state.tally.solved + state.tally.missed);
    if (game === 'capitals') add(`${owner.id} ${game}`, state.total.attempts);
    if (game === 'daily') add(`${owner.id} ${game}`, state.turn);
    if (game === 'millioneh') {
      add(`${owner.id} ${game}`, state.turn + Number(state.ending === 'wrong'));
      add(
        `${owner.id} best ${game}`,
        [0, 100, 500, 1000][state.turn] - (sums[`${owner.id} best ${game}`] ?? 0),
      );
    }
    if (game === 'party') {
      const guests = Object.entries<{ picks: Record<number, number[]> }>(state.guests).map(
        ([id, { picks }]) => {
          add(`${id} party`, Object.keys(picks).length);
          const earned = Object.entries(picks).map(([round, [choice, ms]]) =>
            choice === state.questions[round].right ? 1000 - ms / (2 * state.settings.seconds) : 0,
          );
          return { id, points: earned.reduce((sum, each) => sum + Math.round(each), 0) };
        },
      );
      const top = Math.max(1, ...guests.map(({ points }) => points));
      const counts = [0, 1, 2, 3, 4].every(
        (round) =>
          Object.values<{ picks: object }>(state.guests).filter(({ picks }) => round in picks)
            .length > 1,
      );
      for (const { id, points } of guests)
        add(`${id} best party`, Number(counts && points === top));
    }
  }
  return sums;
}
