import { itemAt } from '../base/lists.ts';
import type { Frame } from '../engine/game.ts';
import type { Button, Field, Picture } from '../engine/screen.ts';
import { REPORT } from '../packs/controls.ts';
import { creditLine, questionPicture } from '../packs/question-text.ts';
import { TEXT as PACKS } from '../packs/text/index.ts';
import { LETTERS, type Question } from '../questions/question.ts';
import type { Language } from '../text/language.ts';
import { lines, literal, packText, paragraphs } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

// How a question and its choices are shown, in any game.

const DESCRIPTION_LIMIT = 4096;

export function mapPicture(
  source: string | undefined,
  region: string,
  language: Language,
): Picture | undefined {
  if (!source) return undefined;
  const name = source.replace(/^.*?\//, '').replaceAll('/', '-');
  return { name, alt: TEXT(language).mapOf(region), source };
}

export function pictureOf(question: Question, language: Language): Picture | undefined {
  const { map, mapped, image, subject } = question;
  if (subject.kind !== 'region') return questionPicture(image, language);
  return mapPicture(map, mapped ?? subject.region, language);
}

export function choiceText({ choices }: Question, index: number): string {
  return `${itemAt(LETTERS, index)}. ${literal(itemAt(choices, index))}`;
}

export function explanationText({ explanation }: Question): string | undefined {
  return explanation && `💡 ${packText(explanation)}`;
}

/** A question with its choices, below `lead`. Choices too long to fit there become fields. */
export function questionPanel(
  lead: string,
  question: Question,
  language: Language,
  shown: readonly number[] = [...question.choices.keys()],
): { text: string; fields: Field[]; picture: Picture | undefined } {
  const choices = shown.map((index) => ({
    name: `${itemAt(LETTERS, index)}.`,
    value: literal(itemAt(question.choices, index)),
  }));
  const picture = pictureOf(question, language);
  const head = lines(lead, literal(question.prompt));
  const credit = creditLine(question.credit);
  const listed = lines(...choices.map(({ name, value }) => `**${name}** ${value}`));
  const text = paragraphs(head, listed, credit);
  return text.length <= DESCRIPTION_LIMIT
    ? { text, fields: [], picture }
    : { text: paragraphs(head, credit), fields: choices, picture };
}

/** Buttons that carry their answers, two to a row, since four do not fit across a phone. */
export function answerButtons(
  answers: readonly string[],
  disabled?: boolean,
): Button<'answer'>[][] {
  const buttons = answers.map((answer, index): Button<'answer'> => {
    const label = `${itemAt(LETTERS, index)}. ${answer}`;
    return { label, move: 'answer', index, style: 'main', disabled };
  });
  return [buttons.slice(0, 2), buttons.slice(2)];
}

export function letterButtons(
  { choices }: Question,
  shown?: readonly number[],
): Button<'answer'>[] {
  return LETTERS.slice(0, choices.length).map((label, index) => {
    const disabled = shown !== undefined && !shown.includes(index);
    return { label, move: 'answer', index, style: disabled ? undefined : 'main', disabled };
  });
}

/**
 * For a revealed trivia question. With no `ownerId`, anyone may press it. Where another question
 * is on screen, `place` says which is meant, from 1.
 */
export function reportButtons(
  question: Question | undefined,
  { inServer, language }: Frame,
  ownerId?: string,
  place?: number,
): Button[] {
  if (question?.subject.kind !== 'trivia' || !inServer) return [];
  const { pack, id } = question.subject;
  const label = place === undefined ? TEXT(language).report : PACKS(language).reportNumber(place);
  return [{ label, route: REPORT.route({ ownerId, pack, id }) }];
}
