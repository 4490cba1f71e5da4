import type { Button, Panel, Screen } from '../../engine/screen.ts';
import { problemText, solvedText } from '../../questions/arithmetic/problem.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { lines } from '../../text/markdown.ts';
import { answerButtons } from '../question-parts.ts';
import { points, type Tally } from './tally.ts';
import { TEXT } from './text/index.ts';

/** There is a verdict even before the first answer, so that the buttons stay under the thumb. */
export function problemScreen(tally: Tally, language: Language, note?: string): Screen {
  return {
    verdict: verdict(tally, language),
    text: lines(`# ${problemText(tally.problem, language)} = ?`, pointsText(tally, language), note),
  };
}

export function choiceButtons({ choices }: Tally, language: Language): Button<'answer'>[][] {
  return answerButtons(choices.map(FORMATS(language).number));
}

export function pointsText(tally: Tally, language: Language): string {
  return TEXT(language).points(points(tally));
}

function verdict({ last }: Tally, language: Language): Panel {
  const words = TEXT(language);
  if (!last) return { tone: 'quiet', text: words.go };
  if (last.right) return { tone: 'right', text: words.right };
  return { tone: 'wrong', text: words.wrong(solvedText(last.problem, language)) };
}
