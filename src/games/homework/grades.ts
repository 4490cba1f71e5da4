import type { Parts } from '../../challenges/parts.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Request } from '../../sessions/request.ts';
import { type Cell, csvOf } from '../../text/csv.ts';
import { lines } from '../../text/markdown.ts';
import { type Assignment, dueFor } from './assignment.ts';
import { entriesOf, papersOf } from './assignments.ts';
import type { Paper } from './paper.ts';
import { type Pupil, pupilCells, Register } from './register.ts';
import { nameOf } from './screen.ts';
import { TEXT } from './text/index.ts';

interface Column extends Pick<Paper, 'assignment' | 'total'> {
  /** By pupil. */
  readonly marks: ReadonlyMap<string, number>;
}

/** A row for each pupil, and a column for each assignment. `assignments` has the latest first. */
export async function gradesOf(
  { scope, language, receivedAt: now }: Request,
  assignments: readonly Assignment[],
  parts: Parts,
): Promise<Screen> {
  const words = TEXT(language);
  const register = new Register();
  const columns: Column[] = [];
  for (const assignment of assignments.toReversed()) {
    const [paper] = await papersOf(scope, [assignment], parts);
    if (!paper) continue;
    const marks = new Map<string, number>();
    for await (const entry of entriesOf(scope, assignment.id, parts)) {
      register.note(assignment, entry);
      marks.set(entry.player.id, paper.best(entry).right);
    }
    columns.push({ assignment, total: paper.total, marks });
  }
  const header = [
    ...words.pupilColumns,
    ...columns.map(({ assignment, total }) =>
      words.gradeColumn(
        assignment.number,
        nameOf(assignment, language),
        total,
        now < assignment.dueAt,
      ),
    ),
    ...words.termColumns,
  ];
  const rows = register.byName(language).map((pupil) => rowOf(pupil, columns, now));
  return {
    title: words.grades,
    text: lines(words.gradesSize(rows.length, columns.length), `-# ${words.gradesMethod}`),
    download: { name: words.gradesFile, bytes: Buffer.from(csvOf([header, ...rows], language)) },
  };
}

function rowOf(pupil: Pupil, columns: readonly Column[], now: number): Cell[] {
  const closed = columns.filter(({ assignment }) => now >= dueFor(assignment, pupil.id));
  const shares = closed.flatMap(({ marks, total }) => {
    const mark = marks.get(pupil.id);
    return mark === undefined ? [] : mark / total;
  });
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const missed = closed.filter(
    ({ assignment, marks }) => pupil.classes.has(assignment.roleId) && !marks.has(pupil.id),
  );
  return [
    ...pupilCells(pupil),
    ...columns.map(({ marks }) => marks.get(pupil.id) ?? ''),
    shares.length > 0 ? Math.round(mean * 1000) / 10 : '',
    missed.length,
  ];
}
