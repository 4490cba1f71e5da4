import type { ArgsOf, Route } from '../../engine/control.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal } from '../../text/markdown.ts';
import { interruptionNote, playAgain, quitButton, soloArgs } from '../parts.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { AGAIN, MISSES, RETRY } from './controls.ts';
import { reviewScreen } from './review.ts';
import { type Settings, type State, type Summary, summaryOf } from './rules.ts';
import { TEXT } from './text/index.ts';
import { topicText } from './topic.ts';
import { lastVerdict, markedScreen, reportLast } from './walk-screen.ts';

export function screen(state: State, frame: Frame): Screen<'answer' | 'quit'> {
  const { language } = frame;
  if (!state.over) {
    const opening = state.settings.topic.isFallback ? `-# ${GAMES(language).fallback}` : undefined;
    return {
      title: titleOf(state.settings, language),
      ...markedScreen(state, frame, opening, [quitButton(language)]),
    };
  }
  const args = { ...soloArgs(frame), quizId: frame.id, page: 0 };
  const draw = state.isReviewWithheld ? scoreScreen : summaryScreen;
  const closing = draw(summaryOf(state, language), args, reportLast(state, frame));
  return {
    ...closing,
    verdict: state.ending === 'finished' ? lastVerdict(state, frame) : undefined,
    text: lines(
      closing.text,
      state.isReviewWithheld && TEXT(language).reviewWithheld,
      interruptionNote(state.ending, language),
    ),
  };
}

/** The score, and one page of the misses. */
export function summaryScreen(
  summary: Summary,
  args: ArgsOf<typeof MISSES>,
  moreButtons: readonly Button[] = [],
): Screen {
  const top = scoreScreen(summary, args, moreButtons);
  const pageRoute = (page: number): Route => MISSES.route({ ...args, page });
  return reviewScreen(top, summary.misses, args.page, pageRoute, summary.language, args.isPrivate);
}

function scoreScreen(
  { settings, language, asked, misses }: Summary,
  args: ArgsOf<typeof MISSES>,
  moreButtons: readonly Button[],
): Screen {
  const words = TEXT(language);
  const { topic, count, isLearning } = settings;
  const same = { ...args, pack: topic.pack.id, category: topic.category?.id, count };
  const again = playAgain(AGAIN.route({ ...same, isLearning }), language);
  const other = {
    label: isLearning ? words.takeQuiz : words.takeLesson,
    route: AGAIN.route({ ...same, isLearning: !isLearning }),
  };
  const buttons: Button[] =
    misses.length > 0
      ? [
          { label: words.retryMisses, style: 'main', route: RETRY.route(args) },
          { ...again, style: undefined },
        ]
      : [again];
  return {
    title: titleOf(settings, language),
    tone: asked > 0 ? 'prize' : 'quiet',
    text:
      asked > 0
        ? lines(words.score(asked - misses.length, asked), words.missed(misses.length))
        : words.nothingAnswered,
    // Always a second row, since the next game's Quit comes where the last row is.
    rows: [buttons, moreButtons.length > 0 ? moreButtons : [other]],
  };
}

function titleOf({ topic, isLearning }: Settings, language: Language): string {
  return TEXT(language)[isLearning ? 'lessonTitle' : 'title'](literal(topicText(topic, language)));
}
