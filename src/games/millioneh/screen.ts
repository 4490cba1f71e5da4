import { itemAt } from '../../base/lists.ts';
import type { Route } from '../../engine/control.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Panel, Screen } from '../../engine/screen.ts';
import { CLASSIC, WORLD } from '../../packs/built-in.ts';
import { categoryTitle } from '../../packs/categories.ts';
import { creditLine } from '../../packs/question-text.ts';
import { packTitle } from '../../packs/title.ts';
import { LETTERS } from '../../questions/question.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import {
  boldPackText,
  clip,
  isolated,
  lines,
  literal,
  packText,
  paragraphs,
} from '../../text/markdown.ts';
import {
  interruptionNote,
  placeNote,
  playAgain,
  quitButton,
  soloArgs,
  soloFooter,
} from '../parts.ts';
import { explanationText, pictureOf, reportButtons } from '../question-parts.ts';
import { dots, questionScreen } from '../question-screen.ts';
import { AGAIN } from './controls.ts';
import {
  AWARDS,
  canUseLifeline,
  currentQuestion,
  type moves,
  type State,
  winnings,
} from './rules.ts';
import { TEXT } from './text/index.ts';

type Move = keyof typeof moves;

const STARS = literal('*'.repeat(25));

export function screen(state: State, frame: Frame): Screen<Move> {
  const { language } = frame;
  const category = state.category && isolated(categoryTitle(state.category, language));
  return {
    footer: soloFooter(
      frame,
      TEXT(language).pack(isolated(packTitle(state.pack, language))),
      category,
    ),
    ...(state.over ? closing(state, frame) : asking(state, frame)),
  };
}

function asking(state: State, frame: Frame): Screen<Move> {
  const { language } = frame;
  const words = TEXT(language);
  const welcome: Panel = {
    tone: 'prize',
    text: lines(STARS, `**${words.welcome}**`, words.lucky(state.lucky), STARS),
  };
  return questionScreen(
    currentQuestion(state),
    {
      verdict: state.turn === 0 ? welcome : praise(state, language),
      previous: state.questions[state.turn - 1],
      title: words.heading(state.turn + 1, itemAt(AWARDS, state.turn)),
      shown: state.left,
      progress: ladder(state, language),
      note: lifelineNote(state, language),
      buttons: [
        ...lifelineButtons(state, language),
        ...reportButtons(state.questions[state.turn - 1], frame, frame.owner.id, state.turn),
        quitButton(language),
      ],
    },
    language,
  );
}

function praise(state: State, language: Language): Panel {
  const words = TEXT(language);
  const { choices, right, explanation } = itemAt(state.questions, state.turn - 1);
  const answer = boldPackText(clip(itemAt(choices, right), 50));
  return {
    tone: 'right',
    text: lines(
      `✅ **${words.justWon(itemAt(words.praises, state.praise), winnings(state))}**`,
      explanation && words.explained(answer, packText(explanation)),
    ),
  };
}

function ladder(state: State, language: Language): string {
  const { turn, over, ending } = state;
  const words = TEXT(language);
  const rung = over ? (ending === 'wrong' ? '✗' : '○') : undefined;
  const facts = [
    turn > 0 && words.won(winnings(state)),
    turn < AWARDS.length && words.topPrize(Math.max(...AWARDS)),
  ];
  return `${dots(turn, AWARDS.length, rung)} ${facts.filter(Boolean).join(' · ')}`;
}

function lifelineNote(state: State, language: Language): string | undefined {
  const words = TEXT(language);
  if (state.left) return words.lifelineUsed;
  return canUseLifeline(state) && state.lifeline === 'offered' ? words.lifelineOffer : undefined;
}

/** There is always one, so that Quit never slides under a finger that has just pressed here. */
function lifelineButtons(state: State, language: Language): Button<Move>[] {
  const words = TEXT(language);
  if (canUseLifeline(state) && state.lifeline === 'offered')
    return [
      { label: words.yes, move: 'yes', style: 'right' },
      { label: words.no, move: 'no' },
    ];
  const label = state.lifeline === 'used' ? words.spent : '50-50';
  return [{ label, move: 'offer', disabled: !canUseLifeline(state) }];
}

function closing(state: State, frame: Frame): Screen {
  const { ending, lucky, pack, category, questions, turn } = state;
  const { language } = frame;
  const again = (id: string): Route =>
    AGAIN.route({ ...soloArgs(frame), lucky, pack: id, category: category?.id });
  const isMissed = ending === 'wrong';
  const farewell = ending === 'won' ? victory : isMissed ? defeat : retirement;
  const { text, ...panel } = farewell(state, language);
  const reports = isMissed
    ? reportButtons(questions[turn], frame, frame.owner.id)
    : reportButtons(questions[turn - 1], frame, frame.owner.id, turn);
  const newQuestions = { label: TEXT(language).newQuestions, route: again(WORLD) };
  return {
    title: 'millionEh',
    ...panel,
    text: paragraphs(
      text,
      lines(placeNote(frame), `-# ${ladder(state, language)}`, interruptionNote(ending, language)),
    ),
    rows: [
      [playAgain(again(pack.id), language), ...(pack.id === CLASSIC ? [newQuestions] : [])],
      ...(reports.length > 0 ? [reports] : []),
    ],
  };
}

function victory(state: State, language: Language): Screen {
  const words = TEXT(language);
  return {
    verdict: praise(state, language),
    tone: 'prize',
    text: lines(
      `## 🎉 ${FORMATS(language).dollars(winnings(state))} 🏆`,
      state.lifeline === 'used' ? words.champion(state.ms) : words.unaidedChampion(state.ms),
    ),
  };
}

function defeat(state: State, language: Language): Screen {
  const words = TEXT(language);
  const question = currentQuestion(state);
  const { prompt, choices, right, credit } = question;
  const farewell = state.turn === 0 ? words.wonNothing : words.stillWon(winnings(state));
  return {
    verdict: { tone: 'wrong', text: `${words.incorrect} ${farewell}` },
    tone: 'quiet',
    text: lines(
      packText(prompt),
      words.rightAnswer(boldPackText(`${itemAt(LETTERS, right)}. ${itemAt(choices, right)}`)),
      explanationText(question),
      creditLine(credit),
    ),
    picture: pictureOf(question, language),
  };
}

function retirement(state: State, language: Language): Screen {
  const words = TEXT(language);
  return {
    tone: 'quiet',
    text: state.turn === 0 ? words.wonNothing : words.walkAway(winnings(state)),
  };
}
