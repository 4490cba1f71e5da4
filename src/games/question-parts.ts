import { itemAt } from '../base/lists.ts';
import type { Frame } from '../engine/game.ts';
import type { Button, Picture } from '../engine/screen.ts';
import { REPORT } from '../packs/controls.ts';
import { questionPicture } from '../packs/question-text.ts';
import { TEXT as PACKS } from '../packs/text/index.ts';
import { LETTERS, type Question } from '../questions/question.ts';
import type { Language } from '../text/language.ts';
import { packText } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

// What goes with a question in any game: its picture, explanation and buttons.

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

export function explanationText({ explanation }: Question): string | undefined {
  return explanation && `💡 ${packText(explanation)}`;
}

/**
 * Buttons that carry their answers, two to a row, since four do not fit across a phone. Once
 * they are `marked`, they can't be pressed.
 */
export function answerButtons(
  answers: readonly string[],
  marked?: readonly Button['style'][],
): Button<'answer'>[][] {
  const buttons = answers.map((answer, index): Button<'answer'> => {
    const label = `${itemAt(LETTERS, index)}. ${answer}`;
    const look = marked ? { style: marked[index], disabled: true } : { style: 'main' as const };
    return { label, move: 'answer', index, ...look };
  });
  return [buttons.slice(0, 2), buttons.slice(2)];
}

/**
 * For a revealed trivia question. With no `ownerId`, anyone may press it. Where another question
 * is on screen, `place` says which is meant, from 1.
 */
export function reportButtons(
  question: Question | undefined,
  { inServer, language }: Pick<Frame, 'inServer' | 'language'>,
  ownerId?: string,
  place?: number,
): Button[] {
  if (question?.subject.kind !== 'trivia' || !inServer) return [];
  const { pack, id } = question.subject;
  const label = place === undefined ? TEXT(language).report : PACKS(language).reportNumber(place);
  return [{ label, route: REPORT.route({ ownerId, pack, id }) }];
}
