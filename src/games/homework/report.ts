import type { Entry } from '../../challenges/series.ts';
import { inLanguage, type Translations } from '../../challenges/translations.ts';
import type { Screen } from '../../engine/screen.ts';
import { describeKey, describeResponse, isRight } from '../../questions/kinds/index.ts';
import { csvOf } from '../../text/csv.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal, paragraphs, timestamp } from '../../text/markdown.ts';
import { hardestFields } from '../hardest.ts';
import { topicText } from '../quiz/topic.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { type Assignment, bestTry, type MarkedTry, MARKING } from './assignment.ts';
import { deadlineText, titleOf } from './screen.ts';
import { TEXT } from './text/index.ts';

// What a teacher sees.

interface Row extends MarkedTry {
  readonly id: string;
  readonly name: string;
  readonly tries: number;
  readonly hasFinished: boolean;
}

const MOST_BANDS = 6;
const BAR_LENGTH = 10;
const CLOSED_LISTED = 5;

export function reportScreen(
  assignment: Assignment,
  questions: Translations,
  pupils: readonly Entry[],
  now: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const rows = pupils
    .map((pupil): Row => {
      const { player, tries } = pupil;
      const hasFinished = tries.some(({ isOver }) => isOver);
      return {
        ...bestTry(pupil, questions, assignment),
        ...player,
        tries: tries.length,
        hasFinished,
      };
    })
    .sort((a, b) => FORMATS(language).compare(a.name, b.name));
  const summary: Screen = {
    title: titleOf(assignment, language),
    text: paragraphs(
      lines(
        deadlineText(assignment, now, language),
        words.turnout(rows.length, rows.filter(({ hasFinished }) => hasFinished).length),
        assignment.erasures !== undefined && words.erasures(assignment.erasures),
      ),
      rows.length > 0 && spreadText(rows, assignment.length, language),
      `-# ${words.noAbsentees}`,
    ),
  };
  if (rows.length === 0) return summary;
  const fields = hardestFields(
    inLanguage(questions, language),
    rows.map(({ picks }) => picks),
    language,
    MARKING,
  );
  const bytes = Buffer.from(sheetCsv(rows, questions, language));
  return {
    ...summary,
    morePanels: fields.length > 0 ? [{ title: GAMES(language).hardest, fields }] : [],
    download: { name: words.sheetFile(assignment.number), bytes },
  };
}

/** `assignments` has the latest first. */
export function listScreen(
  assignments: readonly Assignment[],
  now: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const section = (heading: string, listed: readonly Assignment[]): string | false =>
    listed.length > 0 &&
    lines(
      `**${heading}**`,
      ...listed.map(
        ({ number, topic, dueAt }) =>
          `\`${number}\` ${literal(topicText(topic, language))} · ${timestamp(dueAt, 'R')}`,
      ),
    );
  const open = assignments.filter(({ dueAt }) => now < dueAt);
  const closed = assignments.filter(({ dueAt }) => dueAt <= now).slice(0, CLOSED_LISTED);
  return {
    title: words.games,
    text: section(words.open, open) || words.noneOpen,
    morePanels: [{ text: section(words.closed, closed) || undefined, tone: 'quiet' }],
  };
}

/** How many pupils had each score, in bands from the best down. */
function spreadText(rows: readonly Row[], length: number, language: Language): string {
  const width = Math.ceil((length + 1) / MOST_BANDS);
  const bands = Array.from({ length: Math.ceil((length + 1) / width) }, (_, index) => {
    const high = length - index * width;
    const low = Math.max(0, high - width + 1);
    const size = rows.filter(({ right }) => right >= low && right <= high).length;
    return { label: low === high ? `${high}` : `${low}–${high}`, size };
  });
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

/** A row for each pupil, and a column for each question. */
function sheetCsv(rows: readonly Row[], questions: Translations, language: Language): string {
  const words = TEXT(language);
  const header = inLanguage(questions, language).map((question, index) =>
    words.questionColumn(index + 1, question.prompt, describeKey(question, language)),
  );
  const cells = rows.map(({ id, name, right, answers, tries, picks, language: own }) => [
    name,
    // A spreadsheet would round the bare id. Pasted into Discord, this shows who it is.
    `<@${id}>`,
    right,
    answers.length,
    tries,
    ...inLanguage(questions, own).map((question, index) => {
      const pick = picks[index];
      if (pick === undefined) return '';
      return `${isRight(question, pick, MARKING) ? '✓' : '✗'} ${describeResponse(question, pick, language)}`;
    }),
  ]);
  return csvOf([[...words.pupilColumns, ...header], ...cells], language);
}
