import { itemAt } from '../../../base/lists.ts';
import type { Button, Screen } from '../../../engine/screen.ts';
import { creditLine } from '../../../packs/question-text.ts';
import type { Language } from '../../../text/language.ts';
import { lines, literal, paragraphs } from '../../../text/markdown.ts';
import { standings } from '../marks.ts';
import { roundOf, scorecardOf, type State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import { answerPages, answerText } from './answer-pages.ts';
import type { Move } from './index.ts';
import { lastRow, roundTitle } from './parts.ts';
import { TABLE_LENGTH, tableText } from './table.ts';

/** What a message's 6,000 characters leave once its titles and footer are in. */
const MESSAGE_ROOM = 5600;

/** `Mark` stands where `Next` was, so that one press too many shows no answer. */
export function pencilsDown(state: State, language: Language): Screen<Move> {
  const words = TEXT(language);
  return {
    title: literal(roundTitle(state, roundOf(state, state.at), language)),
    text: lines(`### ${words.pencilsDown}`, words.beingMarked),
    tone: 'quiet',
    rows: [
      [
        { label: words.mark, move: 'mark', style: 'main' },
        { label: words.showAnswers, move: 'next', style: 'main' },
        { label: words.back, move: 'back' },
      ],
      lastRow(language),
    ],
  };
}

/** A page of the round's answers. The table follows the last. */
export function answers(state: State, language: Language): Screen<Move> {
  const { at, page, questions, teams } = state;
  const words = TEXT(language);
  const pages = answerPages(state, language);
  const isLastPage = page + 1 === pages.length;
  const round = roundOf(state, at);
  const title = `${literal(roundTitle(state, round, language))} · ${words.answers}`;
  const text = paragraphs(
    ...itemAt(pages, page).map((place) => answerText(state, place, language)),
    creditLine(itemAt(questions, at).credit),
  );
  const onward = at + 1 === questions.length ? words.toPodium : words.nextRound;
  const buttons: Button<Move>[] = [
    { label: isLastPage ? onward : words.moreAnswers, move: 'next', style: 'main' },
    { label: words.mark, move: 'mark' },
    ...(page > 0 ? [{ label: words.previousPage, move: 'back' } as const] : []),
  ];
  const rows = [buttons, lastRow(language)];
  const key = { title, text, tone: 'right' } as const;
  if (!isLastPage || teams.length === 0) return { ...key, rows };
  const room = Math.min(TABLE_LENGTH, MESSAGE_ROOM - text.length);
  return {
    verdict: key,
    title: words.tableAfter(round + 1, state.rounds.length),
    text: tableText(standings(scorecardOf(state)), room, language),
    rows,
  };
}
