import { SECOND } from '../../base/clock.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Menu, Row, Screen } from '../../engine/screen.ts';
import type { Deck, DeckName } from '../../questions/capitals/deck.ts';
import { capitalsOf, ofRegion } from '../../questions/capitals/questions.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import type { Language } from '../../text/language.ts';
import { clip, lines, literal, paragraphs } from '../../text/markdown.ts';
import {
  endButton,
  interruptionNote,
  placeNote,
  playAgain,
  soloArgs,
  soloFooter,
} from '../parts.ts';
import { answerButtons, mapPicture } from '../question-parts.ts';
import { promptText } from '../question-screen.ts';
import { TEXT as GAMES } from '../text/index.ts';
import type { CapitalInput } from './board.ts';
import { AGAIN, RETRY } from './controls.ts';
import { type Lesson, marksOf } from './lesson.ts';
import { type Asked, type moves, type State, TURN_TIME } from './rules.ts';
import { TEXT } from './text/index.ts';

type Move = keyof typeof moves;

const MENU_SIZE = 25;
const TONES = { right: 'right', wrong: 'wrong', timeout: 'wrong', void: 'plain' } as const;

export function screen(state: State, frame: Frame): Screen<Move> {
  const { language } = frame;
  const deck = frame.decks[state.deck];
  const mode = state.lesson && GAMES(language).learning;
  const footer = soloFooter(frame, QUESTIONS(language).decks[deck.name], mode);
  if (state.over) return { footer, ...goodbye(state, frame) };
  return {
    footer,
    ...(state.asked ? turn(state, state.asked, deck, language) : welcome(state, deck, language)),
  };
}

function welcome({ input, lesson }: State, deck: Deck, language: Language): Screen<Move> {
  const words = TEXT(language);
  return {
    title: words.welcome,
    icon: { name: 'icon.png', alt: words.icon, source: 'icon.png' },
    text: paragraphs(
      words.howTo[input](words.aRegion[regionKind(deck.name)], TURN_TIME / SECOND),
      lesson ? words.lessonPlan(lesson.queue.length) : words.firstPass(deck.regions.length),
    ),
    rows: [[{ label: GAMES(language).start, move: 'next', style: 'main' }, endButton(language)]],
  };
}

function regionKind(deck: DeckName): 'us' | 'canada' | 'country' {
  return deck === 'us' || deck === 'canada' ? deck : 'country';
}

function turn(state: State, asked: Asked, deck: Deck, language: Language): Screen<Move> {
  const words = TEXT(language);
  const { region, outcome } = asked;
  const isLessonDone = state.lesson?.queue.length === 0;
  const canGoOn = outcome !== undefined && !isLessonDone;
  const left = state.lesson && !isLessonDone ? [words.left(state.lesson.queue.length)] : [];
  const isPassDone = !state.lesson && state.total.attempts === deck.regions.length;
  const milestone =
    (isLessonDone && words.lessonDone) || (isPassDone && words.passDone(deck.regions.length));
  const prompt = QUESTIONS(language).capitalQuestion(ofRegion(region, language));
  return {
    verdict: outcome && { tone: TONES[outcome], text: lines(verdict(asked, language), milestone) },
    text: lines(
      promptText({ prompt }),
      `-# ${[words.score(state.total.attempts, state.total.correct), ...left].join(' · ')}`,
    ),
    picture: mapPicture(region.map, region.name, language),
    rows: [
      ...answerRows(state.input, asked, deck, language),
      [
        {
          label: words.next,
          move: 'next',
          style: canGoOn ? 'main' : undefined,
          disabled: !canGoOn,
        },
        endButton(language),
      ],
    ],
  };
}

function verdict({ region, outcome, given = '' }: Asked, language: Language): string {
  if (outcome === 'void') return GAMES(language).lostTurn;
  const words = TEXT(language);
  const opening =
    outcome === 'right'
      ? words.right
      : outcome === 'timeout'
        ? words.timeUp
        : words.wrong(literal(given));
  return lines(
    `${opening} ${words.capitalIs(region.capitals.map(bold))}`,
    region.note && `💡 ${literal(region.note)}`,
  );
}

function answerRows(
  input: CapitalInput,
  { region, choices, outcome, given }: Asked,
  deck: Deck,
  language: Language,
): Row<Move>[] {
  if (input === 'buttons') {
    const markOf = (choice: string): Button['style'] =>
      region.capitals.includes(choice) ? 'right' : choice === given ? 'wrong' : undefined;
    const labels = choices.map((choice) => clip(choice, 77));
    return answerButtons(labels, outcome && choices.map(markOf));
  }
  // A menu that is disabled while it is open can stick, so at the reveal it is taken away.
  if (outcome) return [];
  if (input === 'list') return menus(capitalsOf(deck));
  return [[{ label: GAMES(language).answer, move: 'type', style: 'main' }]];
}

function menus(capitals: readonly string[]): Menu<'pick'>[] {
  const length = Math.ceil(capitals.length / MENU_SIZE);
  const size = Math.ceil(capitals.length / length);
  return Array.from({ length }, (_, index) => {
    const names = capitals.slice(index * size, (index + 1) * size);
    return {
      move: 'pick',
      index,
      placeholder: clip(`${names[0]} – ${names.at(-1)}`, 150),
      options: names.map((name) => ({ label: name, value: name })),
    };
  });
}

function goodbye(state: State, frame: Frame): Screen {
  const { language } = frame;
  const words = TEXT(language);
  const { attempts, correct } = state.total;
  const place = placeNote(frame);
  return {
    title: words.goodbye,
    tone: place ? 'prize' : 'quiet',
    text: paragraphs(
      lines(
        attempts === 0 ? words.noAttempts : `### ${words.share(correct, attempts)}`,
        words.score(attempts, correct),
      ),
      state.lesson && lessonReport(state.lesson, frame.decks[state.deck]),
      place,
      interruptionNote(state.interruption, language),
    ),
    rows: closingRows(state, frame),
  };
}

/** There is always a second row, since the next game's End Game comes where the last row is. */
function closingRows({ deck, input, lesson }: State, frame: Frame): Button[][] {
  const words = TEXT(frame.language);
  const args = { ...soloArgs(frame), deck, input };
  const again = playAgain(AGAIN.route({ ...args, isLearning: Boolean(lesson) }), frame.language);
  const other = {
    label: lesson ? words.playRanked : words.takeLesson,
    route: AGAIN.route({ ...args, isLearning: !lesson }),
  };
  if (!lesson?.missed.length) return [[again], [other]];
  const route = RETRY.route({ ...args, misses: marksOf(frame.decks[deck], lesson.missed) });
  const retry: Button = { label: words.retryMisses, style: 'main', route };
  return [[retry, { ...again, style: undefined }], [other]];
}

function lessonReport({ missed }: Lesson, deck: Deck): string {
  const words = TEXT(deck.language);
  const misses = deck.regions
    .filter(({ id }) => missed.includes(id))
    .map(({ name, capitals }) => `- ${words.missed(literal(name), capitals.map(bold))}`);
  return paragraphs(misses.length > 0 && lines(words.misses, ...misses), words.nextLesson);
}

function bold(text: string): string {
  return `**${literal(text)}**`;
}
