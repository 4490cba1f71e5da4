import { itemAt } from '../../../base/lists.ts';
import type { Frame } from '../../../engine/game.ts';
import type { Button, Screen } from '../../../engine/screen.ts';
import { creditLine } from '../../../packs/question-text.ts';
import { inputOf, isRight } from '../../../questions/kinds/index.ts';
import { LETTERS, type Question } from '../../../questions/question.ts';
import { FORMATS } from '../../../text/formats.ts';
import type { Language } from '../../../text/language.ts';
import { boldPackText, clip, lines, packText, paragraphs } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { endButton } from '../../parts.ts';
import { explanationText, pictureOf, reportButtons } from '../../question-parts.ts';
import { keyText, promptText, questionScreen } from '../../question-screen.ts';
import { type Pick, picksIn } from '../standings.ts';
import { scorecardOf, type State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import { hostNote, type Move } from './parts.ts';
import { tables } from './tables.ts';

/** It leaves half a phone's line for the choice. */
const BAR_LENGTH = 5;
const WRONG_CHOICE_LENGTH = 50;
const RIGHT_CHOICE_LENGTH = 200;
const PLAYERS_SHOWN = 5;

/**
 * A round: its question, and then its answer. Both end in the same two rows, so `End Game` is never
 * next to a choice, and never where another button was.
 */
export function round(state: State, frame: Frame): Screen<Move> {
  const { language } = frame;
  const words = TEXT(language);
  const title = words.round(state.round + 1, state.questions.length);
  const question = itemAt(state.questions, state.round);
  const note = hostNote(state, frame);
  const score: Button<Move> = { label: words.myScore, move: 'score' };
  const ending = [endButton(language)];
  if (state.phase === 'asking') {
    const buttons: Button<Move>[] = [{ label: words.reveal, move: 'reveal' }, score];
    const screen = questionScreen(question, { title, lead: note, buttons }, language);
    return { ...screen, rows: [...(screen.rows ?? []), ending] };
  }

  // At either pace, so that a stalled party can move on.
  const isManual = state.settings.pace === 'manual';
  const next: Button<Move> = {
    label: HOSTED(language).next,
    move: 'next',
    style: isManual ? 'main' : undefined,
  };
  const closing = note ?? (isManual && frame.inServer && `-# ${words.waitingForNext}`);
  if (state.phase === 'void') {
    const text = paragraphs(words.voided, closing);
    return { title, text, tone: 'quiet', rows: [[next, score], ending] };
  }
  return {
    title,
    tone: 'right',
    text: lines(
      promptText(question),
      votes(question, picksIn(state, state.round), language),
      explanationText(question),
      creditLine(question.credit),
      closing,
    ),
    picture: pictureOf(question, language),
    fields: tables(
      scorecardOf(state),
      { playersShown: PLAYERS_SHOWN, gainsOf: state.round },
      language,
    ),
    rows: [[next, score, ...reportButtons(question, frame)], ending],
  };
}

/** A bar for each choice. What was entered in a form is only counted, and never shown. */
function votes(question: Question, picks: readonly Pick[], language: Language): string {
  const input = inputOf(question, language);
  if (input.by !== 'letter') {
    const right = picks.filter(([, , points]) => points > 0).length;
    return lines(
      `✅ ${keyText(question, language)}`,
      picks.length > 0 &&
        `${bar('🟩', right, picks.length)} ${TEXT(language).hadIt(right, picks.length)}`,
    );
  }
  const rows = input.choices.map((choice, index) => {
    const picked = picks.filter(([response]) => response === index).length;
    const count = picked > 0 ? ` (${FORMATS(language).number(picked)})` : '';
    const [cell, text] = isRight(question, index)
      ? ['🟩', `${boldPackText(clip(choice, RIGHT_CHOICE_LENGTH))} ✅`]
      : ['🟥', packText(clip(choice, WRONG_CHOICE_LENGTH))];
    return `${bar(cell, picked, picks.length)} **${itemAt(LETTERS, index)}.** ${text}${count}`;
  });
  return lines(...rows);
}

/** Its share of all the answers is filled. Every cell is as wide, so what follows lines up. */
function bar(cell: string, part: number, whole: number): string {
  const filled = part > 0 ? Math.max(1, Math.round((BAR_LENGTH * part) / whole)) : 0;
  return cell.repeat(filled) + '⬛'.repeat(BAR_LENGTH - filled);
}
