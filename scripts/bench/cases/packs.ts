import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../../../src/base/lists.ts';
import { serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import { BUILT_IN_PACKS, BuiltInPack, CLASSIC } from '../../../src/packs/built-in.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { figure, median, percent } from '../figures.ts';
import { newRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, buttonsOf, press } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { inCrowd, timed } from '../waiting.ts';

const PUT_AWAY = 'N · Not now';
const AT_ONCE = 20;

interface Game {
  readonly client: UserClient;
  message: Message;
}

export async function* packs({ isQuick }: Pace): AsyncIterable<Row> {
  const [players, rounds] = isQuick ? [40, 3] : [150, 9];
  const rig = await newRig();
  const startMs = await timed(() => rig.startQuizeh());
  // None is read until it is played. This is what reading them all at the start would add.
  const readMs = await timed(async () => {
    for (const pack of BUILT_IN_PACKS.map((name) => new BuiltInPack(name)))
      for (const language of LANGUAGES) pack.questions(language);
  });
  await clickCost(rig, await startGames(rig, CLASSIC, players));
  const megabytes = await growthFromEveryPack(rig);
  yield {
    load: 'Every built-in pack played, in every language',
    quizeh: `${figure(megabytes, 1)} MB more; read in ${figure(readMs)} ms, ${percent(readMs / startMs)} of a start`,
  };

  const samples = [];
  for (const name of BUILT_IN_PACKS)
    samples.push({ name, games: await startGames(rig, name, players), shares: [] as number[] });
  // They take turns, so that a slow spell of the machine or a collection falls on no one pack.
  // Costs halve as V8 warms up, so each is kept as a share of its round's usual cost.
  const usualCosts: number[] = [];
  while (usualCosts.length < rounds) {
    const round: number[] = [];
    for (const { games } of samples) round.push(await clickCost(rig, games));
    const usual = median(round);
    usualCosts.push(usual);
    for (const [place, { shares }] of samples.entries()) shares.push(itemAt(round, place) / usual);
  }
  const costs = samples.map(
    ({ name, shares }) => `${name} ${figure(median(shares) * median(usualCosts), 2)} ms`,
  );
  yield { load: 'CPU for a millionEh click, by pack', quizeh: costs.join(', ') };
}

async function growthFromEveryPack(rig: Rig): Promise<number> {
  const before = await rig.usage();
  for (const locale of ['en-US', 'fr']) {
    const client = rig.standIn.signIn({ guildId: serverId(0), locale });
    for (const name of BUILT_IN_PACKS) await startGame(client, name);
  }
  return (await rig.usage()).megabytes - before.megabytes;
}

async function startGame(client: UserClient, pack: string): Promise<Message> {
  const asking = client.send(`/millioneh pack:${pack}`);
  await asking.response;
  return answerTo(client.submit(asking, '1999'));
}

async function startGames(rig: Rig, pack: string, players: number): Promise<Game[]> {
  const games: Game[] = [];
  await inCrowd(rig.clients(players), AT_ONCE, async (client) => {
    games.push({ client, message: await startGame(client, pack) });
  });
  return games;
}

/** The click puts the lifeline away or back, which saves and redraws as an answer does. */
async function clickCost(rig: Rig, games: readonly Game[]): Promise<number> {
  await sleep(BETWEEN_PRESSES);
  const before = await rig.usage();
  await inCrowd(games, AT_ONCE, async (game) => {
    const isOffered = buttonsOf(game.message).some(({ label }) => label === PUT_AWAY);
    game.message = await answerTo(press(game.client, game.message, isOffered ? PUT_AWAY : '50-50'));
  });
  return ((await rig.usage()).cpuMs - before.cpuMs) / games.length;
}
