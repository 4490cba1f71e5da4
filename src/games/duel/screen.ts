import { SECOND } from '../../base/clock.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Field, Screen } from '../../engine/screen.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import type { Language } from '../../text/language.ts';
import { boldName, lines, literal, paragraphs, timestamp } from '../../text/markdown.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { topicText } from '../quiz/topic.ts';
import { lastVerdict, markedScreen, reportLast, squares } from '../quiz/walk-screen.ts';
import { type Marks, marksOf, rightIn } from '../quiz/walk.ts';
import { DECLINE, PLAY, REMATCH, RESULT } from './controls.ts';
import {
  type Duel,
  DUEL_LENGTH,
  type DuelTopic,
  scoreOf,
  TIME_TO_ANSWER,
  winnerOf,
} from './duel.ts';
import type { State } from './rules.ts';
import { TEXT } from './text/index.ts';

/** A player's own game. */
export function screen(state: State, frame: Frame): Screen<'answer'> {
  const { language } = frame;
  const words = TEXT(language);
  const title = titleOf(state.topic, language);
  if (!state.over) {
    const asking = markedScreen(state, frame, undefined);
    const note = state.repeatedAt === state.turn && words.askedAgain;
    return { title, ...asking, footer: note || undefined };
  }
  return {
    title,
    tone: 'prize',
    verdict: lastVerdict(state, frame),
    text: gridText(marksOf(state), language),
    rows: [[resultButton(state.duelId, language), ...reportLast(state, frame)]],
  };
}

/** The public message. Until the duel is decided, it says only who has played. */
export function postScreen(duel: Duel): Screen {
  const { id, sides, language, ending } = duel;
  const words = TEXT(language);
  const panel = standingPanel(duel, language);
  if (ending) {
    const rematch: Button = { label: words.rematch, style: 'main', route: REMATCH.route({ id }) };
    return { ...panel, rows: ending === 'declined' ? [] : [[rematch]] };
  }
  return {
    ...panel,
    line: words.challenge(`<@${sides[1].id}>`, boldName(sides[0].name)),
    pings: { users: [sides[1].id] },
    rows: [
      [
        { label: QUIZ(language).play, style: 'main', route: PLAY.route({ id }) },
        { label: words.decline, route: DECLINE.route({ id }) },
      ],
    ],
  };
}

/** The same, in private. */
export function resultScreen(duel: Duel, language: Language): Screen {
  const rows = duel.ending ? [] : [[resultButton(duel.id, language)]];
  return { ...standingPanel(duel, language), rows };
}

/** For a duel that is too old, or one of whose players has been erased. */
export function goneScreen(language: Language): Screen {
  return { text: TEXT(language).gone, tone: 'quiet' };
}

function standingPanel(duel: Duel, language: Language): Screen {
  const { sides, dueAt, ending } = duel;
  const words = TEXT(language);
  const title = titleOf(duel.topic, language);
  const [first, second] = [boldName(sides[0].name), boldName(sides[1].name)];
  if (ending === 'lapsed') return { title, tone: 'quiet', text: words.lapsed(first, second) };
  if (ending === 'declined') {
    const text = sides[0].hasDeclined ? words.withdrawn(first) : words.declined(second);
    return { title, tone: 'quiet', text };
  }
  if (ending === 'decided') {
    const fields = sides.map((side): Field => ({
      name: literal(side.name),
      value: gridText(scoreOf(side), language),
      inline: true,
    }));
    const record = words.record(first, sides[0].wins ?? 0, second, sides[1].wins ?? 0);
    return { title, tone: 'prize', text: lines(outcomeText(duel, language), record), fields };
  }
  return {
    title,
    text: paragraphs(
      words.terms(DUEL_LENGTH, TIME_TO_ANSWER / SECOND),
      lines(
        ...sides.map(({ name, result }) =>
          words[result?.isOver ? 'played' : 'toPlay'](boldName(name)),
        ),
      ),
      words.closes(timestamp(dueAt, 'R')),
    ),
  };
}

function outcomeText(duel: Duel, language: Language): string {
  const winner = winnerOf(duel);
  if (!winner) return TEXT(language).draw;
  const isOnTime = rightIn(scoreOf(duel.sides[0])) === rightIn(scoreOf(duel.sides[1]));
  return TEXT(language)[isOnTime ? 'winsOnTime' : 'wins'](boldName(winner.name));
}

function gridText(score: Marks, language: Language): string {
  return lines(
    squares(score.marks, DUEL_LENGTH).join(''),
    QUIZ(language).timedScore(rightIn(score), DUEL_LENGTH, score.ms),
  );
}

function titleOf(topic: DuelTopic, language: Language): string {
  const words = TEXT(language);
  if (topic.game === 'trivia') return words.title(literal(topicText(topic, language)));
  const deck = topic.game === 'capitals' ? ` · ${QUESTIONS(language).decks[topic.deck]}` : '';
  return words.title(words.kinds[topic.game] + deck);
}

function resultButton(id: string, language: Language): Button {
  return { label: TEXT(language).result, style: 'main', route: RESULT.route({ id }) };
}
