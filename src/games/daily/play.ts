import type { Parts } from '../../challenges/parts.ts';
import { scoreOf } from '../../challenges/series.ts';
import { isAloneWithBot, type Request } from '../../sessions/request.ts';
import { Refusal } from '../../text/refusal.ts';
import { withStandIns } from '../tries.ts';
import { DAILIES, type Daily, dailyOn } from './day.ts';
import { daily } from './index.ts';
import { drawDaily } from './questions.ts';
import type { Outcome } from './rules.ts';
import { resultScreen, sharedScreen } from './screen.ts';
import { standingOf } from './standings.ts';
import { earlierDays, standingStreak } from './streak.ts';
import { TEXT } from './text/index.ts';

/** Starts the requester's try at today's questions, picks it up again, or shows how it went. */
export function playDaily(request: Request, parts: Parts): Promise<void> {
  const { sessions, challenges, settings, picker, tasks } = parts;
  const { scope, player, receivedAt: now } = request;
  const today = settings.calendarOf(scope)(now);
  const isAlone = isAloneWithBot(request);

  return sessions.start(request, daily, {
    isPrivate: true,
    challenge: today,
    async prepare() {
      const earlier = earlierDays(today).map(async (day) => {
        await sessions.endTry(request, daily, day);
        return { day, entry: await challenges.entry(DAILIES, scope, day, player.id) };
      });
      const [timeZone, { hostTimeZone }] = [settings.timeZoneOf(scope), settings];
      const when = { today, now, timeZone, hostTimeZone };
      const streak = 1 + standingStreak(await Promise.all(earlier), when);
      const terms = await drawnOn(scope, today, parts);
      const begun = await challenges.begin(DAILIES, request, terms, {
        tries: 1,
        notes: { streak, timeZone },
        whenGone: TEXT.say('damaged'),
      });
      if (!begun) return showResult(request, today, isAlone, parts);
      // Built now if need be, so that the last answer need not wait for it.
      tasks.track(challenges.ranking(DAILIES, scope, today));
      return {
        ...(await withStandIns(begun, scope, begun.current.answers.length, picker)),
        isAlone,
        passedOver: terms.passedOver,
      };
    },
  });
}

export async function share(request: Request, outcome: Outcome, { recent }: Parts): Promise<void> {
  if (recent.isRepeat(`daily shared ${request.messageId}`))
    throw new Refusal(TEXT.say('sharedAlready'));
  await request.reply(sharedScreen(outcome, request.player.name, request.language), false);
}

/** Drawn when the day's first player asks, so that nobody can work the questions out before. */
export function drawnOn(scope: string, day: string, parts: Parts): Promise<Daily> {
  const { challenges, records, store } = parts;
  return challenges.hold(DAILIES, scope, day, async (stored) => {
    if (stored) return stored;
    // If only the terms were lost, the day's tries are still marked by its questions.
    const kept = await records.get(DAILIES.draws, scope, day);
    const { draw, writes, ...rest } = kept
      ? { draw: kept, writes: [] }
      : await drawDaily(scope, parts);
    const terms = { ...dailyOn(day), ...rest };
    await store.save([...challenges.writesOf(DAILIES, scope, terms, draw), ...writes]);
    return terms;
  });
}

async function showResult(
  request: Request,
  day: string,
  isAlone: boolean,
  parts: Parts,
): Promise<undefined> {
  const { scope, player, language } = request;
  const entry = await parts.challenges.entry(DAILIES, scope, day, player.id);
  if (!entry) throw new Refusal(TEXT.say('tryErased'));
  const score = scoreOf(entry, await parts.records.get(DAILIES.draws, scope, day));
  const outcome = {
    ...score,
    day,
    streak: score.marks.length > 0 ? (entry.notes?.streak ?? 1) : 0,
  };
  const standing = await standingOf(scope, day, player.id, parts);
  await request.reply(resultScreen(outcome, { standing, owner: player, language }, isAlone), true);
  return undefined;
}
