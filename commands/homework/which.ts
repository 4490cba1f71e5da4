import type { Services } from '../../src/app/services.ts';
import type { CommandOptions, Query, Suggestion } from '../../src/discord/command.ts';
import { suggestedOption } from '../../src/discord/definitions.ts';
import { type Assignment, isOpen, lastDue } from '../../src/games/homework/assignment.ts';
import { assignmentsIn } from '../../src/games/homework/assignments.ts';
import { nameOf } from '../../src/games/homework/screen.ts';
import { TEXT } from '../../src/games/homework/text/index.ts';
import { builtInTitled } from '../../src/packs/title.ts';
import { FORMATS } from '../../src/text/formats.ts';
import { Refusal } from '../../src/text/refusal.ts';

export const whichOption = suggestedOption('which', TEXT.say('whichOption'));

export async function suggestAssignments(
  { scope, language, options }: Query,
  services: Services,
): Promise<Suggestion[]> {
  const { settings, clock } = services;
  const now = clock.now();
  return (await assignmentsIn(scope, services))
    .filter((each) => isOpen(each, now) || options.getSubcommand() !== 'close')
    .map((each) => {
      const day = FORMATS(language).shortDay(settings.calendarOf(scope)(lastDue(each)), false);
      const when = TEXT(language)[isOpen(each, now) ? 'openChoice' : 'closedChoice'](day);
      const { number } = each;
      return { name: `${number} · ${nameOf(each, language)} · ${when}`, value: `${number}` };
    });
}

/** The one that `which` names, or else the latest that `suits`, or else the latest of all. */
export async function chosen(
  scope: string,
  options: CommandOptions,
  services: Services,
  suits: (assignment: Assignment) => boolean = () => true,
): Promise<Assignment> {
  const all = await assignmentsIn(scope, services);
  const typed = options.getString('which');
  const matches = typed === null ? all : namedIn(all, typed);
  const found = matches.find(suits) ?? matches[0];
  if (!found) throw new Refusal(TEXT.say(typed === null ? 'noneSet' : 'noSuch'));
  return found;
}

/** @everyone has its server's id, and is no class. */
export function classIn(scope: string, options: CommandOptions): string | undefined {
  const roleId = options.getRole('role')?.id;
  return roleId === scope ? undefined : roleId;
}

/** By its number, or else by its title or its pack's name. */
function namedIn(all: readonly Assignment[], typed: string): Assignment[] {
  const wanted = typed.trim().replace(/^#/, '').toLowerCase();
  const numbered = all.filter(({ number }) => `${number}` === wanted);
  if (numbered.length > 0) return numbered;
  return all.filter(
    ({ title, topic: { pack } }) =>
      [title, pack.name].some((name) => name?.toLowerCase() === wanted) ||
      pack.id === builtInTitled(wanted),
  );
}
