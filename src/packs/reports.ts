import * as v from 'valibot';
import { Locks } from '../base/locks.ts';
import { type CheckedRecords, checkedRecords } from '../store/checked.ts';
import { keys } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import { Refusal } from '../text/refusal.ts';
import type { QuestionId } from './edition.ts';
import { TEXT } from './text/index.ts';

/** A flagged question. Who flagged it is not kept. */
export interface Report extends QuestionId {
  readonly isOff: boolean;
  /** It is listed only so that its question can be switched back on. */
  readonly isCleared?: boolean;
}

export const DECISIONS = ['off', 'on', 'dismiss'] as const;
export type Decision = (typeof DECISIONS)[number];

const MOST_WAITING = 500;
const SHAPE = v.array(v.object({ pack: v.string(), id: v.string(), isOff: v.boolean() }));

export function isAbout(report: QuestionId, { pack, id }: QuestionId): boolean {
  return report.pack === pack && report.id === id;
}

/** Each server's flagged questions, and which of them it has switched off. */
export class Reports {
  readonly #store: Store;
  readonly #records: CheckedRecords<readonly Report[]>;
  readonly #locks = new Locks();

  constructor(store: Store) {
    this.#store = store;
    this.#records = checkedRecords(store, SHAPE);
  }

  /** Those that await a decision come first. */
  async list(scope: string): Promise<readonly Report[]> {
    const reports = (await this.#records.get(keys.reports(scope))) ?? [];
    return reports.toSorted((a, b) => Number(a.isOff) - Number(b.isOff));
  }

  flag(scope: string, { pack, id }: QuestionId): Promise<void> {
    return this.#change(scope, (reports) => {
      if (reports.some((report) => isAbout(report, { pack, id }))) return reports;
      if (reports.filter(({ isOff }) => !isOff).length >= MOST_WAITING)
        throw new Refusal(TEXT.say('tooManyReports', MOST_WAITING));
      return [...reports, { pack, id, isOff: false }];
    });
  }

  settle(scope: string, question: QuestionId, decision: Decision): Promise<void> {
    return this.#change(scope, (reports) =>
      reports.flatMap((report) => {
        if (!isAbout(report, question)) return [report];
        const next =
          decision === 'dismiss'
            ? { ...report, isCleared: true }
            : { ...report, isOff: decision === 'off' };
        return next.isCleared && !next.isOff ? [] : [next];
      }),
    );
  }

  /** Forgets the reports on one question, or on a whole pack. */
  drop(scope: string, pack: string, id?: string): Promise<void> {
    return this.#change(scope, (reports) =>
      reports.filter((report) => !isAbout(report, { pack, id: id ?? report.id })),
    );
  }

  #change(scope: string, change: (reports: readonly Report[]) => readonly Report[]): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const reports = change(await this.list(scope));
      await this.#store.save([[keys.reports(scope), reports.length > 0 ? reports : undefined]]);
    });
  }
}
