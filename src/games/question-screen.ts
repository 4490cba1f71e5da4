import { itemAt } from '../base/lists.ts';
import type { Frame } from '../engine/game.ts';
import type { Button, Panel, Picture, Screen } from '../engine/screen.ts';
import { creditLine } from '../packs/question-text.ts';
import { solvedText } from '../questions/arithmetic/problem.ts';
import {
  describeKey,
  describeResponse,
  hasForm,
  inputOf,
  kindOf,
  type Response,
} from '../questions/kinds/index.ts';
import { QUESTION_LIMITS } from '../questions/limits.ts';
import { LETTERS, type Question } from '../questions/question.ts';
import type { Language } from '../text/language.ts';
import { boldPackText, clip, lines, packText } from '../text/markdown.ts';
import { explanationText, pictureOf } from './question-parts.ts';
import { TEXT } from './text/index.ts';

// The one layout of a question, and the one of a verdict.

const DESCRIPTION_LIMIT = 4096;
/** As a heading, a longer text would push its choices off a phone's screen. */
const HEADING_LENGTH = 160;
const RESPONSE_LENGTH = 100;
const BUTTONS_A_ROW = 5;

export interface Layout<Move extends string> {
  readonly title?: string;
  readonly verdict?: Panel;
  /** The question that the verdict is on. */
  readonly previous?: Question;
  /** Markdown above the question. */
  readonly lead?: string;
  /** One short line of markdown, shown small below the choices. */
  readonly progress?: string;
  /** Another, below it, about the buttons. */
  readonly note?: string;
  /** The places of the choices that are still open, if not all are. */
  readonly shown?: readonly number[];
  /** The row below the answers. What ends the game goes last. */
  readonly buttons?: readonly Button<Move>[];
}

export function questionScreen<Move extends string = never>(
  question: Question,
  { title, verdict, previous, lead, progress, note, shown, buttons = [] }: Layout<Move>,
  language: Language,
): Screen<Move | 'answer'> {
  const input = inputOf(question, language);
  const choices = (input.choices ?? []).flatMap((choice, place) =>
    shown && !shown.includes(place)
      ? []
      : { name: `${itemAt(LETTERS, place)}.`, value: packText(choice) },
  );
  const head = lines(lead, promptText(question));
  const foot = lines(
    input.by === 'ticks' && `-# ${input.hint}`,
    progress && `-# ${progress}`,
    creditLine(question.credit),
    note && `-# ${note}`,
  );
  const text = lines(head, ...choices.map(({ name, value }) => `**${name}** ${value}`), foot);
  const picture = pictureOf(question, language);
  return {
    verdict: verdict && { ...verdict, icon: previous && reminder(previous, picture, language) },
    ...(title && { title }),
    ...(text.length <= DESCRIPTION_LIMIT ? { text } : { text: lines(head, foot), fields: choices }),
    picture,
    rows: [...answerRows(question, language, shown), ...(buttons.length > 0 ? [buttons] : [])],
  };
}

/** Above a new picture, a verdict would seem to speak of that one, unless it showed its own. */
function reminder(
  previous: Question,
  next: Picture | undefined,
  language: Language,
): Picture | undefined {
  const own = previous.image && pictureOf(previous, language);
  if (!own || !next || own.name === next.name) return undefined;
  const isStored = typeof own.source === 'object' && 'storeKey' in own.source;
  return isStored ? undefined : { ...own, alt: TEXT(language).previousPicture };
}

/** The question as a heading. Of a long one, only a line that asks something is. */
export function promptText({ prompt }: Pick<Question, 'prompt'>): string {
  // Only a block's own fences have three backticks in a row, so every other part is code.
  const parts = packText(prompt).split('```');
  const isShort = parts.filter((_, at) => at % 2 === 0).join('').length <= HEADING_LENGTH;
  const headed = (line: string): string =>
    isShort || (line.length <= HEADING_LENGTH && line.endsWith('?')) ? `### ${line.trim()}` : line;
  return parts
    .map((part, at) => (at % 2 === 0 ? part.replace(/^.*\S.*$/gm, headed) : part))
    .join('```')
    .trim();
}

/** A button for each letter, in rows of even length, or the one that opens the form. */
function answerRows(
  question: Question,
  language: Language,
  shown?: readonly number[],
): Button<'answer'>[][] {
  const input = inputOf(question, language);
  if (input.by !== 'letter')
    return [[{ label: TEXT(language).answer, move: 'answer', style: 'main' }]];
  const buttons = LETTERS.slice(0, input.choices.length).map((label, index): Button<'answer'> => {
    const disabled = shown !== undefined && !shown.includes(index);
    return { label, move: 'answer', index, style: disabled ? undefined : 'main', disabled };
  });
  const half = Math.ceil(buttons.length / 2);
  return buttons.length > BUTTONS_A_ROW ? [buttons.slice(0, half), buttons.slice(half)] : [buttons];
}

export interface Verdict {
  readonly right: boolean;
  /** None where the time ran out. */
  readonly response?: Response;
  readonly isLate?: boolean;
}

/** How one player's answer went, with the key and its explanation. */
export function verdictPanel(
  question: Question,
  { right, response, isLate }: Verdict,
  audience: Audience,
): Panel {
  const { language } = audience;
  const words = TEXT(language);
  const isNews =
    response !== undefined &&
    hasForm(question) &&
    describeResponse(question, response, language) !== describeKey(question, language);
  const said = isNews && responseText(question, response, audience);
  return {
    tone: right ? 'right' : 'wrong',
    text: lines(
      words[right ? 'right' : isLate ? 'late' : 'wrong'](keyText(question, language)),
      said && words.youSaid(said),
      explanationText(question),
    ),
  };
}

/** The right answer, as markdown in bold. */
export function keyText(question: Question, language: Language): string {
  const { subject } = question;
  if (subject.kind === 'fact') return `**${solvedText(subject.problem, language)}**`;
  return boldPackText(within(describeKey(question, language), QUESTION_LIMITS.choiceLength));
}

/** `isPrivate` says that only the one who answered will see it, or else only staff. */
export type Audience = Pick<Frame, 'language' | 'isPrivate'>;

/** A response as markdown. Nothing, if it is in a player's own words and others would see it. */
export function responseText(
  question: Question,
  response: Response,
  { language, isPrivate }: Audience,
): string | undefined {
  if (kindOf(question).isFreeText && !isPrivate) return undefined;
  const length = hasForm(question) ? RESPONSE_LENGTH : QUESTION_LIMITS.choiceLength;
  return packText(within(describeResponse(question, response, language), length));
}

/** Only what is too long loses its line breaks, which code needs. */
function within(text: string, length: number): string {
  return text.length <= length ? text : clip(text, length);
}

/** Such as ●●◉○○: those done, the one being asked, and those to come. */
export function dots(done: number, length: number, current = '◉'): string {
  return Array.from({ length }, (_, at) => (at < done ? '●' : at === done ? current : '○')).join(
    '',
  );
}
