import type { Picture } from '../engine/screen.ts';
import type { Image } from '../questions/question.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Language } from '../text/language.ts';
import { clip, lines, literal, packText } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

const CREDIT_LENGTH = 150;

/** A question with its key, for an admin. A list of answers has the room of four. */
export function questionText(
  { question, answer, also = [], wrong = [] }: PackQuestion,
  questionLength: number,
  choiceLength: number,
): string {
  const cut = (text: string, length: number): string =>
    text.length <= length && text.includes('`') ? text : clip(text, length);
  const listed = (mark: string, texts: readonly string[]): string => {
    let room = 4 * choiceLength + 30;
    const shown = texts
      .map((text) => cut(text, choiceLength))
      .filter(({ length }) => (room -= length + 3) >= 0);
    const more = shown.length < texts.length ? ['…'] : [];
    return `${mark} ${[...shown.map((text) => packText(text)), ...more].join(' · ')}`;
  };
  return lines(
    packText(cut(question, questionLength)),
    listed('✅', [answer, ...also]),
    wrong.length > 0 && listed('❌', wrong),
  );
}

/** The alt text is the same for all, since anything more could give the answer away. */
export function questionPicture(image: Image | undefined, language: Language): Picture | undefined {
  return image && { ...image, alt: TEXT(language).pictureAlt };
}

export function creditLine(credit: string | undefined): string | undefined {
  return credit && `-# ${literal(clip(credit, CREDIT_LENGTH))}`;
}
