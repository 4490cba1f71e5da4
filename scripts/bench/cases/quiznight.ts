import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../../../src/base/lists.ts';
import { packagePath } from '../../../src/base/package.ts';
import type { UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import { LIMITS } from '../../../src/games/quiznight/state.ts';
import { crowdOf, crowdRow, pressLetters, waitsFor } from '../crowd.ts';
import { figure } from '../figures.ts';
import { importPack } from '../importing.ts';
import { floorRig, LATENCY, quizehRig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, buttonsOf, copyOf, press } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { inCrowd, until } from '../waiting.ts';

const CONFIRMATION = 'your team’s answer is';
const JOINING_AT_ONCE = 20;

/** The sample night's first two questions: one with choices, and one that is typed. */
export async function* quiznight({ isQuick }: Pace): AsyncIterable<Row> {
  const length = LIMITS.teams * (isQuick ? 4 : LIMITS.members);
  const rig = await quizehRig();
  const host = rig.standIn.signIn({ permissions: ['ManageGuild'] });
  const data = readFileSync(packagePath('docs/quiz-night.csv'));
  await importPack(host, 'pub', { name: 'pub.csv', data });
  const players = crowdOf(rig, length);
  const lobby = await formTeams(players, await answerTo(host.send('/quiznight pack:pub')));
  await sleep(BETWEEN_PRESSES);

  rig.addLatency();
  const choice = await answerTo(press(host, lobby, 'Start'));
  const pressing = await waitsFor(rig, CONFIRMATION, () => pressLetters(players, choice));
  await until('every team to be shown as having answered', () =>
    rig.standIn.message(lobby.id)?.content.startsWith(`${LIMITS.teams} of`),
  );
  const typed = await answerTo(press(host, choice, 'Next'));
  const forms = players.map((client) => press(client, typed, 'Answer'));
  await Promise.all(forms.map(({ response }) => response));
  const typing = await waitsFor(rig, CONFIRMATION, () =>
    players.map((client, index) => client.submit(itemAt(forms, index), `City ${index}`)),
  );
  await rig.kill();

  const bare = await floorRig({ screen: copyOf(choice), confirmation: CONFIRMATION });
  bare.addLatency();
  const crowd = crowdOf(bare, length);
  const question = await answerTo(bare.standIn.signIn().sendRaw({ name: 'quiznight' }));
  const floor = await waitsFor(bare, CONFIRMATION, () => pressLetters(crowd, question));

  const night = `A quiz night of ${figure(length)} in ${LIMITS.teams} teams`;
  yield crowdRow(`${night} answering at once, ${LATENCY} ms`, pressing, floor);
  yield crowdRow('The same night, all sending a typed answer at once', typing);
}

/** The first players make a team each, and the rest are dealt out among them. */
async function formTeams(players: readonly UserClient[], empty: Message): Promise<Message> {
  let lobby = empty;
  for (const [index, client] of players.slice(0, LIMITS.teams).entries()) {
    const form = press(client, lobby, 'New team');
    await form.response;
    lobby = await answerTo(client.submit(form, `Team ${index + 1}`));
  }
  const { custom_id: menuId = '', options = [] } = itemAt(buttonsOf(lobby), 0);
  await inCrowd(players.slice(LIMITS.teams).entries(), JOINING_AT_ONCE, ([index, client]) =>
    answerTo(client.pick(lobby.id, menuId, itemAt(options, index % LIMITS.teams).value)),
  );
  return lobby;
}
