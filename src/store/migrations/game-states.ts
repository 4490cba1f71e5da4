import type { Migration } from './migration.ts';

type State = Readonly<Record<string, unknown>>;

interface OldSession {
  /** Absent in format 1. */
  readonly format?: number;
  readonly game: string;
  readonly language?: string;
  readonly state: State;
}

interface Capitals extends State {
  readonly asked?: { readonly region: { readonly name: string }; readonly outcome?: unknown };
  readonly lesson?: {
    readonly queue: readonly string[];
    readonly cards: readonly { name: string; turns: number; misses: number }[];
  };
}

const PRAISES = ['Bravo', 'Congrats', 'Well done', 'Very nice', 'Proud of you'];

/** A session no longer says its format: the database's stamp does. */
export const gameStates: Migration<OldSession> = {
  name: 'game states',
  format: 4,
  prefix: 'game:',
  rewrite(key, { format = 1, language = 'en', ...session }) {
    const state = format === 1 ? withoutSentences(session.game, session.state) : session.state;
    return [[key, { ...session, language, state: withListedLog(state) }]];
  },
};

/** Format 1 spoke only English, and stored some of what it showed. */
function withoutSentences(game: string, state: State): State {
  if (game === 'millioneh')
    return { ...state, praise: Math.max(0, PRAISES.indexOf(String(state['praise']))) };
  if (game === 'capitals') return withRegionIds(state);
  if (game !== 'party') return state;
  const { topic, ...rest } = state;
  return { ...rest, packName: /^Trivia · (.*) pack$/.exec(String(topic))?.[1] };
}

/** A region's English name became its id, and a lesson stopped asking its misses again. */
function withRegionIds({ asked, lesson, ...state }: Capitals): State {
  const running = asked && !asked.outcome ? lesson?.queue[0] : undefined;
  const met = lesson?.cards.filter(({ name, turns }) => turns > 0 && name !== running) ?? [];
  return {
    ...state,
    lesson: lesson && {
      queue: [...new Set(lesson.queue)].filter((id) => !met.some(({ name }) => name === id)),
      missed: met.filter(({ misses }) => misses > 0).map(({ name }) => name),
    },
    asked: asked && {
      ...asked,
      region: { ...asked.region, id: asked.region.name, aliases: [asked.region.name] },
    },
  };
}

/** Format 3 kept a drill's or a sprint's answers as lines, such as `add 12 7 true 1840`. */
function withListedLog(state: State): State {
  const tally = state['tally'] as { readonly log?: unknown } | undefined;
  if (typeof tally?.log !== 'string') return state;
  const log = tally.log
    .split('\n')
    .slice(0, -1)
    .map((line) => {
      const [operation, left, right, isRight, ms] = line.split(' ');
      return [operation, Number(left), Number(right), isRight === 'true', Number(ms)];
    });
  return { ...state, tally: { ...tally, log } };
}
