import type { Parts } from '../../challenges/parts.ts';
import type { Button, Menu, Row, Screen } from '../../engine/screen.ts';
import type { Request } from '../../sessions/request.ts';
import type { Language } from '../../text/language.ts';
import { clip, lines, literal, timestamp } from '../../text/markdown.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { type Assignment, ASSIGNMENTS, dueFor, hasHandedIn, isFor, isOpen } from './assignment.ts';
import { assignmentsIn, entriesOf, papersOf } from './assignments.ts';
import { LIST_PAGE, PICK_ANSWERS, PICK_REPORT } from './controls.ts';
import { nameOf, startButton } from './screen.ts';
import { TEXT } from './text/index.ts';

// `/homework list`, for staff and for a pupil.

/** With their buttons, they fill a phone's screen. */
const PAGE_LENGTH = 8;
const BUTTONS_A_ROW = 4;

interface Listed {
  readonly assignment: Assignment;
  readonly section: string;
  readonly details: readonly (string | false | undefined)[];
}

/** `roleSizes` are by the role's id, as far as Discord gave them. */
export async function staffList(
  { scope, language, receivedAt: now }: Request,
  wanted: number,
  roleSizes: Promise<Readonly<Record<string, number>>>,
  parts: Parts,
): Promise<Screen> {
  const words = TEXT(language);
  const all = await assignmentsIn(scope, parts);
  if (all.length === 0) return { title: words.games, text: words.noneSet };
  const ordered = all.toSorted((a, b) => Number(isOpen(b, now)) - Number(isOpen(a, now)));
  const { shown, ...paging } = pageOf(ordered, wanted, language);
  const listed: Listed[] = [];
  for (const assignment of shown) {
    const { id, roleId, dueAt } = assignment;
    let handedIn = 0;
    for await (const entry of entriesOf(scope, id, parts)) handedIn += Number(hasHandedIn(entry));
    const details = [
      roleId && `<@&${roleId}>`,
      words.handedIn(handedIn, roleId ? (await roleSizes)[roleId] : undefined),
      timestamp(dueAt, 'R'),
      now >= dueAt && isOpen(assignment, now) && words.extendedForSome,
    ];
    listed.push({
      assignment,
      details,
      section: words[isOpen(assignment, now) ? 'open' : 'closed'],
    });
  }
  const reports = menuOf(PICK_REPORT.route({}), words.pickReport, shown, language);
  return listScreen(listed, reports, paging, language);
}

/** What the requester has to do, the soonest first, and then their marks. */
export async function pupilList(
  { scope, player, roleIds, language, receivedAt: now }: Request,
  wanted: number,
  parts: Parts,
): Promise<Screen> {
  const words = TEXT(language);
  const found = await parts.records.ofPlayer(ASSIGNMENTS.entries, player.id, scope);
  const entries = new Map(found.map(({ id, record }) => [id.split(':')[0], record]));
  const own = (await assignmentsIn(scope, parts)).filter(
    (each) => entries.has(each.id) || isFor(each, roleIds),
  );
  if (own.length === 0) return { title: words.games, text: words.noneForYou };
  const dueAt = (assignment: Assignment): number => dueFor(assignment, player.id);
  const triesLeft = new Map<Assignment, number>();
  for (const each of own.filter((one) => now < dueAt(one) && isFor(one, roleIds))) {
    const used = entries.get(each.id)?.tries.filter(({ isOver }) => isOver).length ?? 0;
    const erased = await parts.challenges.erasedTries(ASSIGNMENTS, scope, each.id, player.id);
    if (used + erased < each.tries) triesLeft.set(each, each.tries - used - erased);
  }
  const isToDo = (each: Assignment): boolean => triesLeft.get(each) === each.tries;
  const { shown, ...paging } = pageOf(
    [
      ...own.filter(isToDo).sort((a, b) => dueAt(a) - dueAt(b)),
      ...own.filter((each) => !isToDo(each)),
    ],
    wanted,
    language,
  );

  const listed: Listed[] = [];
  for (const assignment of shown) {
    const entry = entries.get(assignment.id);
    const isDue = now >= dueAt(assignment);
    // The mark of a try under way would tell, after each answer, whether it was right.
    const tries = entry?.tries.filter(({ isOver }) => isDue || isOver) ?? [];
    const [paper] = tries.length > 0 ? await papersOf(scope, [assignment], parts) : [];
    const left = triesLeft.get(assignment);
    const details = [
      entry && paper && words.mark(paper.best({ ...entry, tries }).right, paper.total),
      isDue && !entry && words.missed,
      !isDue && words.dueIn(timestamp(dueAt(assignment), 'R')),
      left !== undefined && !isToDo(assignment) && words.moreTries(left),
    ];
    listed.push({ assignment, details, section: words[isToDo(assignment) ? 'toDo' : 'yourMarks'] });
  }
  const starts = shown
    .filter((each) => triesLeft.has(each))
    .map((each) => startButton(each, words.startNumber(each.number)));
  const marked = shown.filter((each) => entries.has(each.id) && !isOpen(each, now));
  const rows = [
    starts.slice(0, BUTTONS_A_ROW),
    starts.slice(BUTTONS_A_ROW),
    ...menuOf(PICK_ANSWERS.route({}), words.seeAnswers, marked, language),
  ];
  return listScreen(listed, rows, paging, language);
}

interface Paging {
  readonly turns: readonly Button[];
  readonly footer?: string;
}

function pageOf(
  all: readonly Assignment[],
  wanted: number,
  language: Language,
): Paging & { shown: readonly Assignment[] } {
  const words = QUIZ(language);
  const pages = Math.ceil(all.length / PAGE_LENGTH);
  if (pages === 1) return { shown: all, turns: [] };
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const turn = (label: string, to: number): Button => ({
    label,
    route: LIST_PAGE.route({ page: to }),
    disabled: to < 0 || to >= pages,
  });
  return {
    shown: all.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH),
    turns: [turn(words.previous, page - 1), turn(words.next, page + 1)],
    footer: words.page(page + 1, pages),
  };
}

function menuOf(
  route: ReturnType<typeof PICK_REPORT.route>,
  placeholder: string,
  assignments: readonly Assignment[],
  language: Language,
): Menu[] {
  const options = assignments.map((each) => ({
    label: clip(`${each.number} · ${nameOf(each, language)}`, 100),
    value: each.id,
  }));
  return options.length > 0 ? [{ route, placeholder, options }] : [];
}

function listScreen(
  listed: readonly Listed[],
  rows: readonly Row[],
  { turns, footer }: Paging,
  language: Language,
): Screen {
  const items = listed.map(({ assignment, section, details }, at) =>
    lines(
      section !== listed[at - 1]?.section && `**${section}**`,
      `\`${assignment.number}\` ${literal(nameOf(assignment, language))}`,
      details.some(Boolean) && `-# ${details.filter(Boolean).join(' · ')}`,
    ),
  );
  return {
    title: TEXT(language).games,
    text: lines(...items),
    footer,
    rows: [...rows, turns].filter((row) => 'options' in row || row.length > 0),
  };
}
