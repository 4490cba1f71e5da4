import type { Migration } from './migration.ts';

interface Guest {
  readonly picks: Readonly<Record<string, readonly [choice: number, ms: number]>>;
}

interface Scorecard {
  readonly questions: readonly { readonly right: number }[];
  readonly roundTime: number;
}

type Guests = Readonly<Record<string, Guest>>;

/** A party's pick now holds its points, which used to be worked out from its choice each time. */
export const liveParties: Migration<{ game: string; state: Scorecard & { guests: Guests } }> = {
  name: 'live parties',
  format: 4,
  prefix: 'game:',
  rewrite(key, session) {
    if (session.game !== 'party') return [];
    const { roundTime: _roundTime, ...state } = session.state;
    return [
      [key, { ...session, state: { ...state, guests: marked(state.guests, session.state) } }],
    ];
  },
};

/** A finished party's answers have a collection of their own. */
export const partySheets: Migration<{ until: number; common: Scorecard; players: Guests }> = {
  name: 'party sheets',
  format: 4,
  prefix: 'kept:',
  rewrite(key, old) {
    const [, scope, id] = /^kept:([^:]+):party:(.+)$/.exec(key) ?? [];
    if (!id) return [];
    const { until, common, players } = old;
    const sheet = { until, questions: common.questions, guests: marked(players, common) };
    return [
      [key, undefined],
      [`party:${scope}:${id}`, sheet],
    ];
  },
};

function marked(guests: Guests, { questions, roundTime }: Scorecard): unknown {
  const entries = Object.entries(guests).map(([id, guest]) => {
    // One damaged guest must not cost the others their answers.
    const picks = Object.entries(guest.picks ?? {}).map(([round, [choice, ms]]) => {
      const isRight = choice === questions[Number(round)]?.right;
      const points = isRight ? 500 + Math.round(500 * Math.max(0, 1 - ms / roundTime)) : 0;
      return [round, [choice, ms, points]];
    });
    return [id, { ...guest, picks: Object.fromEntries(picks) as unknown }];
  });
  return Object.fromEntries(entries);
}
