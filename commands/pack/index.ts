import type { Command } from '../../src/app/services.ts';
import { requireStaff } from '../../src/discord/command.ts';
import { slashCommand } from '../../src/discord/definitions.ts';
import { TEXT as DISCORD } from '../../src/discord/text/index.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { adding } from './add.ts';
import { editing } from './edit.ts';
import { exporting } from './export.ts';
import { fetching } from './fetch.ts';
import { hiding } from './hide.ts';
import { importing } from './import.ts';
import { listing } from './list.ts';
import { removing } from './remove.ts';
import { reporting } from './reports.ts';
import type { Subcommand } from './subcommand.ts';

const SUBCOMMANDS: readonly Subcommand[] = [
  listing,
  importing,
  fetching,
  adding,
  editing,
  exporting,
  hiding,
  removing,
  reporting,
];

const definition = slashCommand('pack', TEXT.say('command'));
for (const each of SUBCOMMANDS) definition.addSubcommand(each.definition);

export const packCommand: Command = {
  definition,
  help: [
    { section: 'variety', example: '/pack list', summary: TEXT.say('help') },
    { section: 'admin', example: '/pack import', summary: TEXT.say('importHelp') },
  ],

  run(request, options, services) {
    const chosen = subcommandNamed(options.getSubcommand());
    if (!chosen.isForEveryone) requireStaff(request);
    return chosen.run(request, options, services);
  },

  async suggest(query, services) {
    if (!query.isStaff) return [];
    return (await subcommandNamed(query.options.getSubcommand()).suggest?.(query, services)) ?? [];
  },

  controls: SUBCOMMANDS.flatMap(({ controls = [] }) => controls),
};

function subcommandNamed(name: string): Subcommand {
  const found = SUBCOMMANDS.find((each) => each.definition.name === name);
  if (!found) throw new Refusal(DISCORD.say('unknown'));
  return found;
}
