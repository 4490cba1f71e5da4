import { itemAt } from '../../../base/lists.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, clip, lines, packText } from '../../../text/markdown.ts';
import { keyText } from '../../question-screen.ts';
import { isClosest, isTieBreak, whoHad } from '../marks.ts';
import { currentRound, placesIn, type State } from '../state.ts';
import { TEXT } from '../text/index.ts';

const QUESTIONS_A_PAGE = 10;
/** It leaves room in the message for a table of 25 teams. */
const PAGE_LENGTH = 2400;
const EXPLANATION_LENGTH = 200;
/** For who had it, which a ruling may change. A page must keep its questions all the same. */
const TALLY_LENGTH = 120;

/** The places of the round's questions, page by page. */
export function answerPages(state: State, language: Language): number[][] {
  const pages: number[][] = [];
  let room = 0;
  for (const at of placesIn(currentRound(state))) {
    const length = entry(state, at, '', language).length + TALLY_LENGTH;
    const page = pages.at(-1);
    if (page && length <= room && page.length < QUESTIONS_A_PAGE) page.push(at);
    else {
      pages.push([at]);
      room = PAGE_LENGTH;
    }
    room -= length;
  }
  return pages;
}

/** A question, its answer and how many teams had it. */
export function answerText(state: State, at: number, language: Language): string {
  const words = TEXT(language);
  const question = itemAt(state.questions, at);
  const had = whoHad(state, at);
  const [nearest, level] = had;
  let tally = words.hadIt(had.length, state.teams.length);
  if (nearest && isClosest(question))
    tally = level ? words.equallyNear(had.length) : words.nearest(boldName(nearest.name));
  return entry(state, at, isTieBreak(question) ? `${tally} (${words.tieBreak})` : tally, language);
}

function entry(state: State, at: number, tally: string, language: Language): string {
  const question = itemAt(state.questions, at);
  const { prompt, explanation } = question;
  return lines(
    `**${at - currentRound(state).from + 1}.** ${packText(prompt)}`,
    `✅ ${keyText(question, language)} · ${tally}`,
    explanation && `-# 💡 ${packText(clip(explanation, EXPLANATION_LENGTH))}`,
  );
}
