import type { Command, Services } from '../src/app/services.ts';
import { manifest } from '../src/base/package.ts';
import { on } from '../src/discord/command.ts';
import { slashCommand } from '../src/discord/definitions.ts';
import { arg, control } from '../src/engine/control.ts';
import type { HelpEntry } from '../src/engine/game.ts';
import type { Button, Screen } from '../src/engine/screen.ts';
import { FRONT_DOOR, startButtons } from '../src/games/front-door.ts';
import { TEXT } from '../src/games/text/index.ts';
import type { Request } from '../src/sessions/request.ts';
import type { Language } from '../src/text/language.ts';
import { lines } from '../src/text/markdown.ts';

const PAGES = ['first', 'more', 'admin'] as const;
type Page = (typeof PAGES)[number];

/** A page holds no more than a phone shows at once. */
const SECTIONS: Readonly<Record<Page, readonly HelpEntry['section'][]>> = {
  first: ['variety'],
  more: ['alone', 'together', 'learn', 'data'],
  admin: ['admin'],
};

const TURN = control('help:page', { page: arg.oneOf(PAGES) });

export const helpCommand: Command = {
  definition: slashCommand('help', TEXT.say('helpCommand')),

  run: (request, _options, services) => request.reply(pageScreen('first', request, services), true),

  controls: [
    on(TURN, (request, { page }, services) => request.update(pageScreen(page, request, services))),
  ],
};

function pageScreen(page: Page, request: Request, { games, help, privacyUrl }: Services): Screen {
  const { language, isStaff, player } = request;
  const words = TEXT(language);
  const leading = FRONT_DOOR.flat().flatMap(
    (name) => games.find((game) => game.name === name)?.help[0] ?? [],
  );
  const fields = SECTIONS[page].flatMap((section) => {
    const entries = help.filter((each) => each.section === section && !leading.includes(each));
    const value = listed(entries, language);
    return value ? { name: words.helpSections[section], value } : [];
  });
  const offered = PAGES.filter((each) => each !== page && (isStaff || each !== 'admin'));
  const turns = offered.map((each): Button => ({
    label: words.helpPages[each],
    route: TURN.route({ page: each }),
  }));
  const title = words.helpTitles[page];
  if (page !== 'first') return { title, fields, rows: [turns] };

  const commandsOn = (pages: readonly Page[]): string[] =>
    help
      .filter(({ section }) => pages.some((each) => SECTIONS[each].includes(section)))
      .map((entry) => commandOf(entry, language));
  const here = [...leading.map((entry) => commandOf(entry, language)), ...commandsOn([page])];
  const others = new Set(commandsOn(offered).filter((command) => !here.includes(command)));
  const value = lines([...others].join(' '), privacyUrl && words.policy(privacyUrl));
  return {
    title,
    text: listed(leading, language),
    fields: [...fields, { name: words.helpOthers, value }],
    footer: words.version(manifest.version),
    rows: [...startButtons(player.id, language), turns],
  };
}

function listed(entries: readonly HelpEntry[], language: Language): string {
  return lines(
    ...entries.map((entry) => `\`${exampleOf(entry, language)}\` ${entry.summary(language)}`),
  );
}

function commandOf(entry: HelpEntry, language: Language): string {
  return `\`${exampleOf(entry, language).replace(/ .*/, '')}\``;
}

function exampleOf({ example }: HelpEntry, language: Language): string {
  return typeof example === 'string' ? example : example(language);
}
