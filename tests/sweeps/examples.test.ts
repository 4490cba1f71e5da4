import { describe, expect, test } from 'vitest';
import { nameOf, usagesOf } from '../../src/dev/stand-in/command-line.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { GAMES } from '../../src/games/index.ts';
import { SPRINT_BOARD } from '../../src/games/sprint/board.ts';
import { type Language, LANGUAGES } from '../../src/text/language.ts';
import type { Player } from '../play/player.ts';
import { openTable, type Table } from '../play/table.ts';
import { isBareLine } from './bare-line.ts';
import { EXAMPLE, GAP, linesIn } from './lines.ts';

const OPTION_ALONE = /(?<=`)[a-z]+:[^`]+(?=`)/g;

/** The command that a catalogue means when it shows an option alone. */
const COMMAND_OF: Record<string, string> = {
  'games/duel': '/duel opponent:@Rival',
  'games/party': '/party',
  'games/homework': '/homework set pack:world',
  'servers/schedules': '/schedule add time:6:00',
};

async function examplesIn(language: Language, table: Table, admin: Player) {
  const { boards, directory } = table.services;
  const lines = linesIn(language);
  const help = await admin.run('/help');
  const pages = [help.text];
  for (const id of help.buttons.slice(-2).map((label) => help.idOf(label)))
    pages.push((await help.pressId(id)).text);
  const texts = [
    ...lines.flatMap((line) => line.texts),
    ...pages,
    (await admin.run('/stats')).text,
    ...GAMES.map(({ command }) => `\`${command}\``),
    ...(await directory.all(table.standIn.server().id)).map((name) =>
      boards.rules.get(name.game)!.invitation(name, language),
    ),
  ];
  const withOption = lines.flatMap(({ name, texts: own }) =>
    (own.join().match(OPTION_ALONE) ?? []).map(
      (option) => `${COMMAND_OF[name.split(':')[0]] ?? `(a command for ${name})`} ${option}`,
    ),
  );
  return [...new Set([...texts.flatMap((text) => text.match(EXAMPLE) ?? []), ...withOption])];
}

/** Why an example does not work, if it does not. It is typed in a server of its own. */
async function faultOf(example: string, table: Table, locale: string, guildId: string) {
  const admin = table.admin({ locale, guildId });
  const names = usagesOf(admin.client.commands()).map(nameOf);
  if (names.some((name) => `${name} `.startsWith(`${example} `))) return undefined;
  if (example.includes(GAP)) return 'Its line needs sample arguments, in lines.ts.';
  table.join('Rival', { guildId });
  if (example.includes('which:')) await admin.run('/homework set pack:world due:friday');
  if (example.startsWith('/scores')) {
    const result = {
      board: SPRINT_BOARD,
      scores: [{ player: { id: '1', name: 'A' }, figures: { points: 1 } }],
    };
    await table.services.boards.record(guildId, '1', [result], (writes) =>
      table.store.save(writes),
    );
  }
  try {
    const view = await admin.run(example);
    return isBareLine(view) ? view.text : undefined;
  } catch (error) {
    return String(error);
  }
}

describe.each(LANGUAGES)('in %s', (language) => {
  test('every example in a line, in /help and on an empty board works as typed', async () => {
    const table = await openTable();
    const examples = await examplesIn(language, table, table.admin({ locale: language }));
    const faults = [];
    for (const [index, example] of examples.entries()) {
      const fault = await faultOf(example, table, language, serverId(index + 1));
      if (fault) faults.push(`${example}: ${fault}`);
    }
    expect(faults).toEqual([]);
    expect(examples).toEqual(
      expect.arrayContaining([
        '/daily',
        '/capitals deck:asia input:typed',
        '/homework report which:1',
      ]),
    );
  });
});

test.each(['/learn', '/quiz learn', '/quiz pack:absent', '/homework set pack:world due:01/02'])(
  '%s would be caught',
  async (example) => {
    expect(await faultOf(example, await openTable(), 'en-US', serverId(1))).toBeDefined();
  },
);
