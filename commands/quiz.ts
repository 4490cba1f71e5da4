import type { Command, Services } from '../src/app/services.ts';
import type { Random } from '../src/base/random.ts';
import { onOwner } from '../src/discord/command.ts';
import {
  flagOption,
  numberOption,
  slashCommand,
  suggestedOption,
} from '../src/discord/definitions.ts';
import { privateOption } from '../src/discord/options.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import type { ArgsOf } from '../src/engine/control.ts';
import { AGAIN, MISSES, RETRY } from '../src/games/quiz/controls.ts';
import { quiz } from '../src/games/quiz/index.ts';
import { MISSES_DAYS, MOST_QUESTIONS, type Summary, USUAL_COUNT } from '../src/games/quiz/rules.ts';
import { quizSummaries } from '../src/games/quiz/records.ts';
import { summaryScreen } from '../src/games/quiz/screen.ts';
import { TEXT } from '../src/games/quiz/text/index.ts';
import { topicOf } from '../src/games/quiz/topic.ts';
import { requireShowable } from '../src/games/withholding.ts';
import { firstUnclashing } from '../src/packs/edition.ts';
import type { Playable } from '../src/packs/playable.ts';
import { planLesson } from '../src/players/learning/lesson.ts';
import type { Question } from '../src/questions/question.ts';
import type { Request } from '../src/sessions/request.ts';
import { Refusal } from '../src/text/refusal.ts';

export const quizCommand: Command = {
  definition: slashCommand('quiz', TEXT.say('command'))
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
    .addStringOption(categoryOption)
    .addIntegerOption(
      numberOption('count', TEXT.say('countOption', USUAL_COUNT), 1, MOST_QUESTIONS),
    )
    .addBooleanOption(flagOption('learn', TEXT.say('learnOption')))
    .addBooleanOption(privateOption),

  async run(request, options, services) {
    const count = options.getInteger('count');
    const selection = selectionOf(request, options);
    const playable = await services.picker.open(request.scope, selection, count ?? 1);
    const isPrivate = options.getBoolean('private') ?? false;
    const isLearning = options.getBoolean('learn') ?? false;
    return play(
      request,
      playable,
      { count: count ?? USUAL_COUNT, isLearning, isPrivate },
      services,
    );
  },

  suggest: suggestPacks,

  controls: [
    onOwner(AGAIN, quiz.command, async (request, { pack, category, ...wanted }, services) => {
      const selection = { pack, category, allowHidden: request.isStaff };
      const playable = await services.picker.open(request.scope, selection, 1);
      return play(request, playable, wanted, services);
    }),
    onOwner(RETRY, quiz.command, retry),
    onOwner(MISSES, quiz.command, async (request, args, services) => {
      const summary = await keptSummary(request, args.quizId, services);
      const missed = summary.misses.map(({ question }) => question);
      // Even for staff, since a quiz may be public.
      await requireShowable({ scope: request.scope, isStaff: false }, missed, services);
      return request.update(summaryScreen(summary, args));
    }),
  ],
};

function play(
  request: Request,
  playable: Playable,
  {
    count,
    isLearning,
    isPrivate,
  }: Pick<ArgsOf<typeof AGAIN>, 'count' | 'isLearning' | 'isPrivate'>,
  { sessions, picker, players, newSeed }: Services,
): Promise<void> {
  const { scope, language, player, receivedAt } = request;

  async function lesson(random: Random): Promise<Question[]> {
    const pack = playable.pack.id;
    const memories = await players.packMemories.read(player.id, scope, pack);
    const ranked = planLesson(playable.ids, memories, Infinity, receivedAt, random);
    const wanted = firstUnclashing(playable.index, ranked, count).map((id) => ({ pack, id }));
    return picker.realise(scope, wanted, language, newSeed());
  }

  return sessions.start(request, quiz, {
    isPrivate: isPrivate || Boolean(playable.pack.isHidden),
    async prepare(random) {
      const questions = isLearning
        ? await lesson(random)
        : await picker.pick(playable, count, { random, language, playerId: player.id });
      if (questions.length === 0) throw new Refusal(TEXT.say('nothingToAsk'));
      return { settings: { topic: topicOf(playable), count, isLearning }, questions };
    },
  });
}

/** Asks the missed questions as the pack has them now, in a new order. */
async function retry(
  request: Request,
  { quizId, isPrivate }: ArgsOf<typeof RETRY>,
  services: Services,
): Promise<void> {
  const { scope, language, isStaff: allowHidden } = request;
  const { sessions, picker, newSeed } = services;
  const { settings, misses } = await keptSummary(request, quizId, services);
  const { pack, ids } = await picker.open(scope, { pack: settings.topic.pack.id, allowHidden }, 1);
  const subjects = misses.flatMap(({ question: { subject } }) =>
    subject.kind === 'trivia' && ids.includes(subject.id) ? [subject] : [],
  );
  const questions = await picker.realise(scope, subjects, language, newSeed());
  if (questions.length === 0) {
    const missed = misses.map(({ question }) => question);
    await requireShowable({ scope, isStaff: false }, missed, services);
    throw new Refusal(TEXT.say('nothingToRetry'));
  }
  return sessions.start(request, quiz, {
    isPrivate: isPrivate || Boolean(pack.isHidden),
    prepare: (random) => ({ settings, questions: random.shuffle(questions) }),
  });
}

async function keptSummary(
  { scope, player }: Request,
  quizId: string,
  { records }: Services,
): Promise<Summary> {
  const kept = await records.get(quizSummaries, scope, quizId);
  if (kept?.playerId !== player.id) throw new Refusal(TEXT.say('missesGone', MISSES_DAYS));
  return kept.summary;
}
