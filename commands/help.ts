import type { Command, Services } from '../src/app/services.ts';
import { manifest } from '../src/base/package.ts';
import { on } from '../src/discord/command.ts';
import { slashCommand } from '../src/discord/definitions.ts';
import { arg, control } from '../src/engine/control.ts';
import type { HelpEntry } from '../src/engine/game.ts';
import type { Screen } from '../src/engine/screen.ts';
import { TEXT } from '../src/games/text/index.ts';
import type { Request } from '../src/sessions/request.ts';
import type { Language } from '../src/text/language.ts';
import { lines } from '../src/text/markdown.ts';

const PAGES = ['first', 'more', 'admin'] as const;
type Page = (typeof PAGES)[number];

/** A page holds no more than a phone shows at once. */
const SECTIONS: Readonly<Record<Page, readonly HelpEntry['section'][]>> = {
  first: ['alone', 'variety'],
  more: ['together', 'learn', 'data'],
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

function pageScreen(page: Page, request: Request, { help, privacyUrl }: Services): Screen {
  const { language, isStaff } = request;
  const words = TEXT(language);
  const offered = PAGES.filter((each) => each !== page && (isStaff || each !== 'admin'));
  const buttons = offered.map((each) => ({
    label: words.helpPages[each],
    route: TURN.route({ page: each }),
  }));
  const fields = SECTIONS[page].map((section) => ({
    name: words.helpSections[section],
    value: lines(
      ...help
        .filter((entry) => entry.section === section)
        .map((entry) => `\`${exampleOf(entry, language)}\` ${entry.summary(language)}`),
    ),
  }));
  if (page !== 'first') return { title: words.helpTitle, fields, rows: [buttons] };

  const here = commandsOn([page], help, language);
  const others = commandsOn(offered, help, language).filter((name) => !here.includes(name));
  const value = lines(others.join(' '), privacyUrl && words.policy(privacyUrl));
  return {
    title: words.helpTitle,
    fields: [...fields, { name: words.helpOthers, value }],
    footer: words.version(manifest.version),
    rows: [buttons],
  };
}

function commandsOn(
  pages: readonly Page[],
  help: readonly HelpEntry[],
  language: Language,
): string[] {
  const names = help
    .filter(({ section }) => pages.some((page) => SECTIONS[page].includes(section)))
    .map((entry) => `\`${exampleOf(entry, language).replace(/ .*/, '')}\``);
  return [...new Set(names)];
}

function exampleOf({ example }: HelpEntry, language: Language): string {
  return typeof example === 'string' ? example : example(language);
}
