import { SECOND } from '../base/clock.ts';
import { itemAt } from '../base/lists.ts';
import type { Press, Step } from '../engine/game.ts';
import { IN_FORM } from '../engine/move-id.ts';
import type { Form } from '../engine/screen.ts';
import { hasForm, inputOf, readEntry, type Response } from '../questions/kinds/index.ts';
import { LETTERS, type Question } from '../questions/question.ts';
import { spansOf } from '../text/code.ts';
import type { Language } from '../text/language.ts';
import { clip, lines, packText } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

const FORM_TIME = 10 * SECOND;
const FORM_TEXT_LENGTH = 4000;
const TICK_LABEL_LENGTH = 100;

/**
 * The whole of a game's `answer` move but the scoring. It opens the question's form, or refuses
 * what can't be read, or else hands the response to `take`.
 */
export function answering<State>(
  state: State,
  question: Question,
  press: Press,
  language: Language,
  take: (response: Response) => Step<State>,
): Step<State> {
  const form = press.index === IN_FORM ? undefined : answerForm(question, language);
  if (form) return { state, form };
  const reading = readEntry(question, press, language);
  if (!reading) return { state };
  return 'refusal' in reading ? reading : take(reading.response);
}

/** How long a timed turn lasts: ten seconds more than usual where there is a form to fill in. */
export function timeFor(question: Question, usual: number): number {
  return hasForm(question) ? usual + FORM_TIME : usual;
}

/** A form covers the screen, so it repeats the question. */
function answerForm(question: Question, language: Language): Form<'answer'> | undefined {
  const input = inputOf(question, language);
  if (input.by === 'letter') return undefined;
  const words = TEXT(language);
  const box = { label: words.yourAnswer, hint: input.hint };
  return {
    move: 'answer',
    index: IN_FORM,
    title: words.question,
    text: formText(question.prompt, input.choices ?? []),
    boxes: [
      input.by === 'ticks'
        ? { ...box, options: input.choices.map(tickOption) }
        : { ...box, maxLength: input.maxLength, isLong: input.isLong },
    ],
  };
}

/** A tick's label is one short, plain line. Choices that would lose by that are also written out. */
function formText(prompt: string, choices: readonly string[]): string {
  const isWhole = (choice: string, place: number): boolean =>
    tickOption(choice, place).label === plainChoice(choice, place);
  const listed = choices.map(
    (choice, place) => `**${itemAt(LETTERS, place)}.** ${packText(choice)}`,
  );
  const full = lines(packText(prompt), ...listed);
  return choices.every(isWhole) || full.length > FORM_TEXT_LENGTH ? packText(prompt) : full;
}

function tickOption(choice: string, place: number): { label: string; value: string } {
  return { label: clip(plainChoice(choice, place), TICK_LABEL_LENGTH), value: String(place) };
}

function plainChoice(choice: string, place: number): string {
  const plain = spansOf(choice).map(({ text }) => text);
  return `${itemAt(LETTERS, place)}. ${plain.join('')}`;
}
