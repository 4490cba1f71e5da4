import { isNumber, share } from '../cells.ts';
import type { ReadingReport } from '../report.ts';
import type { RawQuestion } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { mentionsMedia, refersToMedia } from './media.ts';

// What other encodings look like when read as Windows-1252: UTF-8 ("Ã©"), old Mac and DOS
// ("MontrŽal", "Montr‚al") and Cyrillic or Greek ("Ìîñêâà"). Or a character that is already lost.
const GARBLED = /Ã[\xa0-\xbf]|â€|[a-z][ŽÕ‚]|[À-ÿ]{5}|\ufffd/;
// With no list after it, as there is in "Which of these is a fish: cod or seal?"
const OF_THESE =
  /\b(which (one )?of (these|the following)|all of the following|which (one|statement) is|l\w*quel\w* (de ces|des? \S+ suivant))(?!.*(:|\bor\b|\bou\b|\?\s*\S))/is;
// The key to choices that were taken for part of the question.
const LABEL = /^\(?([a-hА-Дα-δ]|i{1,3}|iv|\p{No})[.)]?$/iu;
const HOLDS_CHOICES = /\n|\ba[.)] .*\bb[.)] /i;
const FEWEST_TO_JUDGE = 4;
const NEARLY_ALL = 0.8;

/** Says where questions that can be played are probably not what their author meant. */
export function reportSuspicions(questions: readonly RawQuestion[], report: ReadingReport): void {
  const counts = new Map<string, number>();
  for (const { source, question, right, wrong, image, explanation } of questions) {
    const [answer = ''] = right;
    counts.set(answer, (counts.get(answer) ?? 0) + 1);
    if (!image && mentionsMedia(question)) report.note(TEXT.say('mentionsMedia'), source);
    const needsChoices =
      OF_THESE.test(question) || (LABEL.test(answer) && HOLDS_CHOICES.test(question));
    if (wrong.length === 0 && needsChoices) report.warn(TEXT.say('lostChoices'), source);
    if (refersToMedia(explanation)) report.warn(TEXT.say('pictureInExplanation'), source);
    if ([question, ...right, ...wrong].some((text) => GARBLED.test(text)))
      report.note(TEXT.say('garbled'), source);
  }
  if (share(questions, ({ question }) => isNumber(question.replace(/[.)]$/, ''))) >= NEARLY_ALL)
    report.warn(TEXT.say('bareNumbers'));
  for (const [answer, count] of counts)
    if (count >= Math.max(FEWEST_TO_JUDGE, NEARLY_ALL * questions.length))
      report.warn(TEXT.say('sameAnswers', answer));
}
