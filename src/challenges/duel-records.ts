import { Locks } from '../base/locks.ts';
import type { ExpiringRecord } from '../engine/expiring-record.ts';
import type { Player } from '../engine/game.ts';
import {
  type Duel,
  type DuelEnding,
  duelNames,
  type DuelRecord,
  duelRecord,
  MOST_OPEN,
  type Side,
  type TryRecord,
} from '../games/duel/duel.ts';
import {
  decide,
  OPEN_DUELS,
  openRecord,
  rivalryNames,
  type RivalryRecord,
  type TallyRecord,
} from '../games/duel/rivalry.ts';
import { TEXT } from '../games/duel/text/index.ts';
import { expiringWrites } from '../players/expiring-records.ts';
import { duelSeasonResult } from '../games/duel/season.ts';
import type { Write } from '../store/store.ts';
import { boldName } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import type { Parts } from './parts.ts';

/** A duel that may still be played, in any server. */
export interface OpenDuel {
  readonly scope: string;
  readonly id: string;
  readonly name: string;
  readonly dueAt: number;
}

/** Reads and writes duels, and what they leave behind. */
export class DuelRecords {
  readonly #parts: Parts;
  readonly #locks = new Locks();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Nothing, once it has expired or either player has been erased. */
  async read(scope: string, id: string): Promise<Duel | undefined> {
    const { expiringRecords } = this.#parts;
    const record = await expiringRecords.read<DuelRecord>(scope, duelNames.duel(id));
    const sides = Object.entries(record?.players ?? {}).map(
      async ([playerId, entry]): Promise<Side> => {
        const played = await expiringRecords.read<TryRecord>(scope, duelNames.try(id, playerId));
        return { ...entry, id: playerId, result: played?.players[playerId] };
      },
    );
    const [first, second] = await Promise.all(sides);
    if (!record || !first || !second) return undefined;
    return { ...record.common, id, sides: first.isChallenger ? [first, second] : [second, first] };
  }

  /** Saves a new duel, unless its players have one open: then that is what it resolves to. */
  add(scope: string, duel: Duel, alongside: Write): Promise<OpenDuel | undefined> {
    const [challenger, opponent] = duel.sides;
    // Always in the same order, so that two challenges cannot wait for each other.
    const [low = '', high = ''] = [challenger.id, opponent.id].sort();
    return this.#locks.hold(`player:${low}`, () =>
      this.#locks.hold(`player:${high}`, async () => {
        const [own, theirs] = await Promise.all([this.#openOf(challenger), this.#openOf(opponent)]);
        const existing = own.find(({ name }) => name === rivalryNames.open(duel.sides));
        if (existing) return existing;
        if (own.length >= MOST_OPEN) throw new Refusal(TEXT.say('tooManyOwn', MOST_OPEN));
        if (theirs.length >= MOST_OPEN)
          throw new Refusal(TEXT.say('tooManyTheirs', boldName(opponent.name), MOST_OPEN));
        await this.#save(scope, [duelRecord(duel), openRecord(duel)], [alongside]);
        return undefined;
      }),
    );
  }

  /** Changes one player's entry, and cannot bring back one that has just been erased. */
  async mark(
    scope: string,
    id: string,
    playerId: string,
    mark: 'hasBegun' | 'hasDeclined',
  ): Promise<void> {
    await this.#parts.expiringRecords.update<DuelRecord>(scope, duelNames.duel(id), (record) => {
      const entry = record?.players[playerId];
      if (!record || !entry) return record;
      return { ...record, players: { ...record.players, [playerId]: { ...entry, [mark]: true } } };
    });
  }

  /** Saves the end with all that follows from it, so that a win counts once or not at all. */
  end(scope: string, open: Duel, ending: DuelEnding): Promise<Duel> {
    const { expiringRecords, boards, clock } = this.#parts;
    const ended = { ...open, ending, questions: undefined };
    return this.#locks.hold(`scope:${scope}`, async () => {
      // Past its deadline it has stopped counting as open, and the pair may have another.
      const closed = clock.now() < open.dueAt ? [openRecord(ended)] : [];
      if (ending !== 'decided') {
        await this.#save(scope, [duelRecord(ended), ...closed]);
        return ended;
      }
      const history = {
        rivalry: await expiringRecords.read<RivalryRecord>(scope, rivalryNames.rivalry(open.sides)),
        tallies: await Promise.all(
          open.sides.map(({ id }) =>
            expiringRecords.read<TallyRecord>(scope, rivalryNames.tally(id)),
          ),
        ),
      };
      const { duel, records, rewarded } = decide(ended, history, boards.today(scope), clock.now());
      const results = rewarded ? [duelSeasonResult({ id: rewarded.id, name: rewarded.name })] : [];
      await boards.record(scope, open.id, results, (writes) =>
        this.#save(scope, [duelRecord(duel), ...closed, ...records], writes),
      );
      return duel;
    });
  }

  async #openOf({ id: playerId }: Player): Promise<OpenDuel[]> {
    const { expiringRecords } = this.#parts;
    const open: OpenDuel[] = [];
    for (const { scope, name } of await expiringRecords.mentioning(playerId)) {
      if (!name.startsWith(OPEN_DUELS)) continue;
      const record = await expiringRecords.read<ExpiringRecord<string>>(scope, name);
      if (record && Object.keys(record.players).length === 2)
        open.push({ scope, name, id: record.common, dueAt: record.until });
    }
    return open;
  }

  #save(
    scope: string,
    records: readonly ExpiringRecord[],
    alongside: readonly Write[] = [],
  ): Promise<void> {
    const writes = records.flatMap((record) => expiringWrites(scope, record));
    return this.#parts.store.save([...writes, ...alongside]);
  }
}
