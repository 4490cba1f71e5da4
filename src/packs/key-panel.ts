import type { Panel } from '../engine/screen.ts';
import { QUESTION_LIMITS } from '../questions/limits.ts';
import { formatOf } from '../questions/trivia/pack-question.ts';
import type { Language } from '../text/language.ts';
import { boldPackText, lines, packText } from '../text/markdown.ts';
import { type Found, imageOf } from './library.ts';
import { questionPicture } from './question-text.ts';
import { TEXT } from './text/index.ts';

/** The whole of a question with its key, for staff. */
export function keyPanel(
  found: Found,
  language: Language,
): Required<Pick<Panel, 'text' | 'fields'>> & Pick<Panel, 'picture'> {
  const words = TEXT(language);
  const { question, answer, also = [], wrong = [], explanation } = found.question;
  let room = QUESTION_LIMITS.choicesLength;
  const right = [answer, ...also].filter(({ length }) => (room -= length) >= 0);
  const unshown = also.length + 1 - right.length;
  const format = formatOf(found.question);
  return {
    text: lines(
      boldPackText(question).trim(),
      ...right.map((each) => `✅ ${packText(each)}`),
      unshown > 0 && `✅ ${words.more(unshown)}`,
      ...wrong.map((each) => `❌ ${packText(each)}`),
      format !== 'choice' && `-# ${words.answeredBy[format]}`,
    ),
    fields: explanation ? [{ name: words.parts.explanation, value: packText(explanation) }] : [],
    picture: questionPicture(imageOf(found, found.question), language),
  };
}
