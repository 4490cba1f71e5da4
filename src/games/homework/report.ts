import type { Parts } from '../../challenges/parts.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import { describeKey, describeResponse } from '../../questions/kinds/index.ts';
import type { Request } from '../../sessions/request.ts';
import { csvOf } from '../../text/csv.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal, paragraphs, timestamp } from '../../text/markdown.ts';
import { hardestFields, type Picks } from '../hardest.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { hasHandedIn, isOpen, lastDue, MARKING } from './assignment.ts';
import { assignmentsIn, entriesOf, paperOf } from './assignments.ts';
import { FIX, REMIND } from './controls.ts';
import { type MarkedTry, type Paper, pickIn } from './paper.ts';
import { type Pupil, pupilCells, Register } from './register.ts';
import { deadlineText, titleOf } from './screen.ts';
import { TEXT } from './text/index.ts';

// What a teacher sees of one assignment.

interface Script extends MarkedTry {
  readonly tries: number;
  readonly isHandedIn: boolean;
}

const MOST_BANDS = 6;
const BAR_LENGTH = 10;
/** With the hardest questions, this much of the absentees' names fits a message. */
const NAMES_LENGTH = 600;

export async function reportOn(request: Request, id: string, parts: Parts): Promise<Screen> {
  const { scope, language, receivedAt } = request;
  const paper = await paperOf(scope, id, parts);
  const { roleId } = paper.assignment;
  const register = new Register();
  const scripts = new Map<string, Script>();
  const ofClass = (await assignmentsIn(scope, parts)).filter((each) => each.roleId === roleId);
  for (const assignment of ofClass.reverse())
    for await (const entry of entriesOf(scope, assignment.id, parts)) {
      register.note(assignment, entry);
      if (assignment.id !== id) continue;
      const { player, tries } = entry;
      const isHandedIn = hasHandedIn(entry);
      scripts.set(player.id, { ...paper.best(entry), tries: tries.length, isHandedIn });
    }
  return reportScreen(paper, register.byName(language), scripts, receivedAt, language);
}

/** `scripts` are by the ids of those of the class who began. */
function reportScreen(
  paper: Paper,
  pupils: readonly Pupil[],
  scripts: ReadonlyMap<string, Script>,
  now: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const { assignment, total } = paper;
  const { id, number, roleId, dueAt, length, erasures, extensions = {} } = assignment;
  const began = [...scripts.values()];
  const absent = pupils.filter((pupil) => !scripts.has(pupil.id));
  const extended = Object.values(extensions).filter((time) => time > Math.max(now, dueAt));
  const fix: Button = { label: words.fix, style: 'main', route: FIX.route({ id }) };
  const remind = { label: words.remind, route: REMIND.route({ id }) };
  const summary: Screen = {
    title: titleOf(assignment, language),
    text: paragraphs(
      lines(
        roleId && words.onlyFor(`<@&${roleId}>`),
        deadlineText(dueAt, now, language),
        isOpen(assignment, now) &&
          extended.length > 0 &&
          words.haveLonger(extended.length, timestamp(lastDue(assignment), 'f')),
        words.turnout(began.length, began.filter(({ isHandedIn }) => isHandedIn).length),
        absent.length > 0 && words.notBegun(absent.length, namesOf(absent, language)),
        erasures !== undefined && words.erasures(erasures),
        total < length && words.dropped(length - total),
      ),
      began.length > 0 && spreadText(began, total, language),
    ),
    rows: [now < dueAt ? [fix, remind] : [fix]],
  };
  if (pupils.length === 0) return summary;
  const picks = began.map((script) => picksOf(paper, script, language));
  const fields = hardestFields(paper.questions(language), picks, language, MARKING);
  const bytes = Buffer.from(sheetCsv(paper, pupils, scripts, language));
  return {
    ...summary,
    morePanels: fields.length > 0 ? [{ title: GAMES(language).hardest, fields }] : [],
    download: { name: words.sheetFile(number), bytes },
  };
}

function namesOf(pupils: readonly Pupil[], language: Language): string {
  let room = NAMES_LENGTH;
  const names = pupils
    .map(({ name }) => literal(name))
    .filter((name) => (room -= name.length + 2) >= 0);
  const rest = pupils.length - names.length;
  return [...names, ...(rest > 0 ? [TEXT(language).moreInSheet(rest)] : [])].join(', ');
}

/** For the questions that count. What was typed rightly in another language stands as the key. */
function picksOf(paper: Paper, script: Script, language: Language): Picks {
  return paper.questions(language).map((question, index) => {
    const pick = paper.counts(index) ? pickIn(script, index) : undefined;
    const isRightText = typeof pick === 'string' && paper.isRight(script.language, index, pick);
    return isRightText ? describeKey(question, language) : pick;
  });
}

/** How many pupils had each score, in bands from the best down. */
function spreadText(rows: readonly MarkedTry[], length: number, language: Language): string {
  const width = Math.ceil((length + 1) / MOST_BANDS);
  const all = Array.from({ length: Math.ceil((length + 1) / width) }, (_, index) => {
    const high = length - index * width;
    const low = Math.max(0, high - width + 1);
    const size = rows.filter(({ right }) => right >= low && right <= high).length;
    return { label: low === high ? `${high}` : `${low}–${high}`, size };
  });
  // Only from the best score to the worst.
  const bands = all.slice(
    all.findIndex(({ size }) => size > 0),
    all.findLastIndex(({ size }) => size > 0) + 1,
  );
  const largest = Math.max(...bands.map(({ size }) => size));
  const labelLength = Math.max(...bands.map(({ label }) => label.length));
  const mean = rows.reduce((sum, { right }) => sum + right, 0) / rows.length;
  return lines(
    TEXT(language).scores(mean, length),
    ...bands.map(({ label, size }) => {
      const bar = '▰'.repeat(Math.ceil((size / largest) * BAR_LENGTH)).padEnd(BAR_LENGTH, '▱');
      return `\`${label.padStart(labelLength)}\` ${bar} ${FORMATS(language).number(size)}`;
    }),
  );
}

/** A row for each pupil of the class, and a column for each question. */
function sheetCsv(
  paper: Paper,
  pupils: readonly Pupil[],
  scripts: ReadonlyMap<string, Script>,
  language: Language,
): string {
  const words = TEXT(language);
  const header = paper.questions(language).map((question, index) => {
    const key = paper.counts(index) ? describeKey(question, language) : words.droppedKey;
    return words.questionColumn(index + 1, question.prompt, key);
  });
  const rows = pupils.map((pupil) => {
    const script = scripts.get(pupil.id);
    if (!script) return [...pupilCells(pupil), '', 0, 0, ...header.map(() => '')];
    const answers = paper.questions(script.language).map((question, index) => {
      const pick = pickIn(script, index);
      if (pick === undefined) return '';
      const sign = paper.isRight(script.language, index, pick) ? '✓' : '✗';
      return `${sign} ${describeResponse(question, pick, language)}`;
    });
    return [...pupilCells(pupil), script.right, script.answers.length, script.tries, ...answers];
  });
  return csvOf([[...words.pupilColumns, ...words.markColumns, ...header], ...rows], language);
}
