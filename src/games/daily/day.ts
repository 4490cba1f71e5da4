import { isDeepStrictEqual } from 'node:util';
import { daysBefore } from '../../base/calendar.ts';
import type { BoardEntry } from '../../engine/board.ts';
import type { ExpiringRecord } from '../../engine/expiring-record.ts';
import type { Game } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import { DAILY_BOARD } from './board.ts';
import { dailyQuestions, EACH_KIND } from './questions.ts';
import {
  DAILY_RECORDS,
  dailyName,
  type DailyRecord,
  type DailyResult,
  figuresOf,
  KEPT_FOR,
  type Options,
  type State,
} from './rules.ts';
import { invitationScreen, resultScreen } from './screen.ts';
import { type DayView, standingOfDay, topOfDay } from './standings.ts';
import { earlierDays, standingStreak } from './streak.ts';
import { inEveryLanguage, inLanguage, type Translations } from '../quiz/translations.ts';
import type { QuestionPicker } from '../../packs/question-picker.ts';
import type { Question } from '../../questions/question.ts';
import { nameOnBoard } from '../../scores/bests.ts';
import type { Request } from '../../sessions/request.ts';
import type { Session } from '../../sessions/session.ts';
import type { Language } from '../../text/language.ts';
import type { Parts } from '../../challenges/parts.ts';

interface Draw {
  readonly questions: Translations;
  readonly seed: number;
}

/** Format 1 stored the English questions alone. */
type DrawRecord = ExpiringRecord<Draw | readonly Question[]>;

type Results = Pick<Parts, 'boards' | 'expiringRecords'>;

const PODIUM = 3;

/** Starts the requester's try at today's questions, picks it up again, or shows how it went. */
export function playDaily(
  request: Request,
  daily: Game<State, Options>,
  parts: Parts,
): Promise<void> {
  const { sessions, expiringRecords, settings, picker } = parts;
  const { scope, player, language, receivedAt: now } = request;
  const today = settings.calendarOf(scope)(now);
  const resultOn = async (day: string): Promise<DailyResult | undefined> =>
    (await expiringRecords.read<DailyRecord>(scope, dailyName(day, player.id)))?.players[player.id];

  return sessions.start(request, daily, {
    isPrivate: true,
    challenge: today,
    async prepare() {
      const done = await resultOn(today);
      if (done) return showResult(request, done, parts);
      const earlier = earlierDays(today).map(async (day) => {
        await sessions.endTry(request, daily, day);
        return resultOn(day);
      });
      const [timeZone, { hostTimeZone }] = [settings.timeZoneOf(scope), settings];
      const when = { today, now, timeZone, hostTimeZone };
      const streak = 1 + standingStreak(await Promise.all(earlier), when);
      const draw = await drawOfDay(scope, today, parts);
      const drawn = inLanguage(draw.questions, language);
      const questions = await picker.replaceSwitchedOff(scope, drawn, language, draw.seed);
      return { day: today, timeZone, streak, questions, seed: draw.seed };
    },
  });
}

/** What a schedule posts: a `Play` button that works for anyone and for good, and yesterday's best. */
export async function dailyInvitation(
  scope: string,
  language: Language,
  parts: Results,
): Promise<Screen> {
  const today = parts.boards.today(scope);
  const yesterday = await topOfDay(daysBefore(today, 1), PODIUM, dayView(scope, parts));
  return invitationScreen(today, yesterday, language);
}

/** Takes a board's entry out of its day's standings too or, given none, every result so far. */
export async function removeFromStandings(
  scope: string,
  entry: BoardEntry | undefined,
  { expiringRecords }: Results,
): Promise<void> {
  const isMeant = ([playerId, result]: [string, DailyResult]): boolean =>
    !entry || (playerId === entry.player.id && isDeepStrictEqual(figuresOf(result), entry.figures));
  for (const { name, players } of await expiringRecords.list<DailyRecord>(scope, DAILY_RECORDS)) {
    const [playerId] = Object.entries(players).find(isMeant) ?? [];
    if (!playerId) continue;
    await expiringRecords.update<DailyRecord>(scope, name, (record) => {
      const result = record?.players[playerId];
      if (!record || !result) return record;
      return { ...record, players: { [playerId]: { ...result, isRemoved: true } } };
    });
  }
}

/** Replaces what has been switched off since a try began, among the questions still to come. */
export async function revisedDaily(
  { scope, language, state, startedAt }: Session<State>,
  picker: QuestionPicker,
): Promise<State> {
  const { seed = startedAt, answers } = state;
  const from = answers.length + 1;
  const questions = await picker.replaceSwitchedOff(scope, state.questions, language, seed, from);
  return questions === state.questions ? state : { ...state, questions };
}

async function showResult(
  request: Request,
  result: DailyResult,
  parts: Results,
): Promise<undefined> {
  const { scope, player: owner, language } = request;
  const standing = await standingOfDay(result, {
    owner,
    today: result.day,
    listed: await parts.boards.entries(scope, DAILY_BOARD, 'today'),
    ...dayView(scope, parts),
  });
  await request.reply(resultScreen(result, standing, owner.id, language), true);
  return undefined;
}

function dayView(scope: string, { boards, expiringRecords }: Results): DayView {
  return {
    listExpiring: (prefix) => expiringRecords.list(scope, prefix),
    nameOnBoard: (playerId) => nameOnBoard(boards, { playerId, scope }, DAILY_BOARD),
  };
}

/** Drawn when the day's first player asks, so that nobody can work the questions out before. */
async function drawOfDay(scope: string, day: string, parts: Parts): Promise<Draw> {
  const { expiringRecords, picker, decks, clock, newSeed } = parts;
  const name = DAILY_RECORDS + day;
  const record = await expiringRecords.update<DrawRecord>(scope, name, async (stored) => {
    if (stored) return stored;
    const playable = await picker.open(scope, {}, EACH_KIND);
    const questions = await inEveryLanguage(newSeed(), async (language, random) => {
      const trivia = await picker.pick(playable, EACH_KIND, { random, language });
      return dailyQuestions(trivia, decks[language], language, random);
    });
    const common = { questions, seed: newSeed() };
    return { name, until: clock.now() + KEPT_FOR, common, players: {} };
  });
  const { common = [], until = 0 } = record ?? {};
  return 'seed' in common ? common : { questions: { en: common }, seed: until };
}
