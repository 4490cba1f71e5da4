import type { Write } from '../store.ts';
import type { Migration, Rows } from './migration.ts';

// The daily, duels and homework each had records of their own under `kept:`. They become one model.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DUEL_LENGTH = 7;
const DAILY_LENGTH = 9;
/** Homework was kept for 180 days, and is now kept for 400. */
const KEPT_LONGER = 220 * DAY;

type Fields = Readonly<Record<string, unknown>>;

interface Kept<Common = Fields, Personal = Fields> {
  readonly name: string;
  readonly until: number;
  readonly common: Common;
  readonly players: Readonly<Record<string, Personal>>;
}

interface Marks {
  readonly marks: readonly boolean[];
  readonly ms: number;
}

interface DailyResult extends Marks {
  readonly streak: number;
  readonly name?: string;
  readonly timeZone?: string;
  readonly isRemoved?: boolean;
}

interface Duellist {
  readonly name: string;
  readonly isChallenger: boolean;
  readonly hasBegun?: boolean;
  readonly hasDeclined?: boolean;
  readonly wins?: number;
}

interface DuelTerms {
  readonly topic: Fields;
  readonly language: string;
  readonly dueAt: number;
  readonly questions?: Fields;
  readonly ending?: string;
}

interface Assignment {
  readonly id: string;
  readonly dueAt: number;
  readonly keptUntil: number;
  readonly language: string;
  readonly post?: Fields;
}

interface OldTry {
  readonly order: readonly number[];
  readonly answers: readonly { readonly pick?: number; readonly ms: number; readonly at: number }[];
}

interface Asked {
  readonly subject?: { readonly id?: string };
}

interface Drawn {
  readonly questions: { readonly en: readonly Asked[] };
}

interface Session {
  readonly game: string;
  readonly scope: string;
  readonly language: string;
  readonly startedAt: number;
  readonly owner: { readonly id: string; readonly name: string };
  readonly state: Fields & {
    readonly over: boolean;
    readonly answers: readonly (OldTry['answers'][number] & { readonly right: boolean })[];
    readonly questions: readonly Asked[];
  };
}

type Rewrite = (scope: string, id: string, old: never, rows: Rows) => Write[] | Promise<Write[]>;

const REWRITES: Readonly<Record<string, Rewrite>> = {
  daily: (scope, id, old, rows) =>
    id.includes(':') ? dailyResult(scope, id, old, rows) : dailyDraw(scope, id, old),
  duel,
  // A duel's own row says whether it is open.
  'duel-open': () => [],
  'duel-tally': (scope, playerId, { until, players }: Kept) => [
    [`duel-tally:${scope}:${playerId}`, { ...players[playerId], playerId, until }],
  ],
  'duel-rivalry'(scope, id, { until, players }: Kept<null, { wins: number; rewardedOn?: string }>) {
    // It did not say which of the two had been paid.
    const rivals = Object.entries(players).map(([playerId, { wins, rewardedOn }]) => [
      playerId,
      { wins, paidOn: wins > 0 ? rewardedOn : undefined },
    ]);
    const rivalry = { until, rivals: Object.fromEntries(rivals) as Fields };
    return rivals.length === 2 ? [[`duel-rivalry:${scope}:${id}`, rivalry]] : [];
  },
  homework(scope, id, { common: { post, ...terms } }: Kept<Assignment>) {
    const { language } = terms;
    const keptUntil = terms.keptUntil + KEPT_LONGER;
    return [
      [`homework-terms:${scope}:${id}`, { ...terms, keptUntil }],
      [
        `post:${scope}:homework:${id}`,
        post && { language, tokens: [], post, keptUntil, changesAt: 0 },
      ],
    ];
  },
  async 'homework-questions'(scope, id, { until, common }: Kept<Drawn['questions']>, rows) {
    const assignment = await rows.get<Kept<Assignment>>(`kept:${scope}:homework:${id}`);
    const draw = { questions: common, seed: 0, keptUntil: until + KEPT_LONGER };
    const ids = common.en.flatMap(({ subject }) => subject?.id ?? []);
    return [
      [`homework-questions:${scope}:${id}`, draw],
      [`homework-open:${scope}:${id}`, assignment && { ids, until: assignment.common.dueAt }],
    ];
  },
  async 'homework-answers'(scope, id, old: Kept<null, { name: string; tries: OldTry[] }>, rows) {
    const assignment = await rows.get<Kept<Assignment>>(
      `kept:${scope}:homework:${id.split(':')[0]}`,
    );
    return Object.entries(old.players).map(([playerId, { name, tries }]) => [
      `homework-answers:${scope}:${id}`,
      {
        player: { id: playerId, name },
        tries: tries.map((each) => homeworkTry(each, assignment?.common.language ?? 'en')),
        keptUntil: old.until + KEPT_LONGER,
      },
    ]);
  },
};

export const challenges: Migration<Kept> = {
  name: 'challenges',
  format: 4,
  prefix: 'kept:',
  async rewrite(key, old, rows) {
    const [, scope = '', kind = '', ...id] = key.split(':');
    const writes = await REWRITES[kind]?.(scope, id.join(':'), old as never, rows);
    return writes ? [...writes, [key, undefined]] : [];
  },
};

/** What the duels' own rows did not take along: the tries of those whose opponent was erased. */
export const duelTries: Migration = {
  name: 'duel tries',
  format: 4,
  prefix: 'kept:',
  rewrite: (key) => (key.split(':')[2] === 'duel-try' ? [[key, undefined]] : []),
};

export const duelPosts: Migration<Fields> = {
  name: 'duel posts',
  format: 4,
  prefix: 'duel:',
  rewrite(key, post) {
    const [, scope, id] = key.split(':');
    return [
      [key, undefined],
      [`post:${scope}:duel:${id}`, { ...post, changesAt: 0 }],
    ];
  },
};

export const liveTries: Migration<Session> = {
  name: 'live tries',
  format: 4,
  prefix: 'game:',
  async rewrite(key, session, rows) {
    const { game, scope, language, owner, state: old } = session;
    const order = [...(old.questions ?? []).keys()];
    const shared = { language, order, earlierTries: [], seed: old['seed'] ?? 0 };
    if (game === 'homework') {
      const { post: _post, ...assignment } = old['assignment'] as Assignment;
      const earlierTries = (old['earlierTries'] as OldTry[]).map((each) =>
        homeworkTry(each, language),
      );
      const [challengeId, keptUntil] = [assignment.id, assignment.keptUntil + KEPT_LONGER];
      const state = { ...shared, ...old, assignment, earlierTries, challengeId, keptUntil };
      return [[key, { ...session, state }]];
    }
    if (game === 'duel') {
      const { duelId: challengeId, ...rest } = old;
      const keptUntil = Number(old['dueAt']) + 30 * DAY;
      return [[key, { ...session, state: { ...shared, ...rest, challengeId, keptUntil } }]];
    }
    if (game !== 'daily') return [];
    const { day, streak, timeZone, ...rest } = old;
    const common = { keptUntil: dailyKeptUntil(String(day)), notes: { streak, timeZone } };
    const draw = await rows.get<Drawn>(`daily-questions:${scope}:${String(day)}`);
    const idAt = (list: readonly Asked[] = [], place: number): unknown => list[place]?.subject?.id;
    // An answer keeps its verdict, since format 1 did not say which choice it was.
    const standIns = order.filter(
      (place) =>
        place < old.answers.length ||
        idAt(old.questions, place) !== idAt(draw?.questions.en, place),
    );
    const state = { ...shared, ...rest, ...common, challengeId: day, standIns };
    const answers = old.answers.map(({ pick, ms, at, right }) => ({ pick, ms, at, right }));
    const entry = { ...common, player: owner, tries: [{ language, order, answers }] };
    const begun: Write = [`daily-answers:${scope}:${String(day)}:${owner.id}`, entry];
    return [[key, { ...session, state }], ...(old.over ? [] : [begun])];
  },
};

function dailyKeptUntil(day: string): number {
  return Date.parse(day) + 4 * DAY + 12 * HOUR;
}

/** Format 1 stored the English questions alone. */
function dailyDraw(scope: string, day: string, { common, until }: Kept): Write[] {
  const keptUntil = dailyKeptUntil(day);
  const draw = Array.isArray(common) ? { questions: { en: common }, seed: until } : common;
  return [
    [`daily-terms:${scope}:${day}`, { id: day, keptUntil }],
    [`daily-questions:${scope}:${day}`, { ...draw, keptUntil }],
  ];
}

async function dailyResult(
  scope: string,
  id: string,
  old: Kept<null, DailyResult>,
  rows: Rows,
): Promise<Write[]> {
  const [day = '', playerId = ''] = id.split(':');
  const result = old.players[playerId];
  if (!result) return [];
  // Format 1 kept the name only on the board. If it is not there, an admin has taken it off.
  const name = result.name ?? (await nameOnBoard(scope, playerId, rows));
  const {
    streak,
    timeZone,
    isRemoved = (name === undefined && result.marks.includes(true)) || undefined,
  } = result;
  const finishedAt = old.until - (result.name === undefined ? 3 : 5) * DAY;
  const entry = {
    player: { id: playerId, name: name ?? '' },
    tries: [{ ...markedTry(result, DAILY_LENGTH, finishedAt), isOver: true }],
    keptUntil: dailyKeptUntil(day),
    notes: { streak, timeZone, isRemoved },
  };
  return [[`daily-answers:${scope}:${id}`, entry]];
}

async function nameOnBoard(
  scope: string,
  playerId: string,
  rows: Rows,
): Promise<string | undefined> {
  type Best = { tables: { all?: { entries: { player: { name: string } }[] } } };
  const best = await rows.get<Best>(`best:${playerId}:${scope}:daily:nine`);
  return best?.tables.all?.entries[0]?.player.name;
}

async function duel(
  scope: string,
  id: string,
  old: Kept<DuelTerms, Duellist>,
  rows: Rows,
): Promise<Write[]> {
  const { until: keptUntil, common, players } = old;
  const { topic, language, dueAt, questions } = common;
  const duellists = Object.entries(players).sort(([, a]) => (a.isChallenger ? -1 : 1));
  if (duellists.length < 2) return [];
  const writes: Write[] = [];
  const sides = [];
  for (const [playerId, { name, hasBegun, wins }] of duellists) {
    const kept = await rows.get<Kept<null, Marks & { isOver: boolean }>>(
      `kept:${scope}:duel-try:${id}:${playerId}`,
    );
    const { marks = [], ms = 0, isOver } = kept?.players[playerId] ?? {};
    const player = { id: playerId, name };
    const own = {
      ...markedTry({ marks, ms }, DUEL_LENGTH, dueAt - DAY),
      language,
      isOver: isOver || undefined,
    };
    if (hasBegun)
      writes.push([`duel-answers:${scope}:${id}:${playerId}`, { player, tries: [own], keptUntil }]);
    const score = { marks, ms: ms + (DUEL_LENGTH - marks.length) * 20_000 };
    sides.push(common.ending === 'decided' ? { ...player, score, wins } : player);
  }
  const declining = duellists.findIndex(([, { hasDeclined }]) => hasDeclined);
  const ending = ['withdrawn', 'declined'][declining] ?? common.ending;
  const open = { playerIds: sides.map((side) => side.id), until: dueAt };
  return [
    ...writes,
    [`duel-terms:${scope}:${id}`, { id, keptUntil, topic, language, dueAt, sides, ending }],
    [`duel-questions:${scope}:${id}`, questions && { questions, seed: 0, keptUntil }],
    [`duel-open:${scope}:${id}`, ending ? undefined : open],
  ];
}

/** Of a daily or a duel, only the verdicts and the whole time were kept. */
function markedTry({ marks, ms }: Marks, length: number, at: number): Fields {
  const answers = marks.map((right, place) => ({ right, ms: place === 0 ? ms : 0, at }));
  return { language: 'en', order: Array.from({ length }, (_, index) => index), answers };
}

function homeworkTry({ order, answers }: OldTry, language: string): Fields {
  return { language, order, answers, isOver: answers.length === order.length || undefined };
}
