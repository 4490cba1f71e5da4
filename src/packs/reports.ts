import * as v from 'valibot';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import { part } from '../store/shape.ts';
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

export const reportLists = collection<readonly Report[]>({
  name: 'reports',
  shape: v.array(
    part(
      v.object({
        pack: v.string(),
        id: v.string(),
        isOff: v.boolean(),
        isCleared: v.optional(v.boolean()),
      }),
    ),
  ),
});

export function isAbout(report: QuestionId, { pack, id }: QuestionId): boolean {
  return report.pack === pack && report.id === id;
}

/** Each server's flagged questions, and which of them it has switched off. */
export class Reports {
  readonly #records: RecordStore;

  constructor(records: RecordStore) {
    this.#records = records;
  }

  /** Those that await a decision come first. */
  async list(scope: string): Promise<readonly Report[]> {
    return waitingFirst((await this.#records.get(reportLists, scope)) ?? []);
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

  async #change(
    scope: string,
    change: (reports: readonly Report[]) => readonly Report[],
  ): Promise<void> {
    await this.#records.update(reportLists, scope, '', (old = []) => {
      const reports = change(waitingFirst(old));
      return reports.length > 0 ? reports : undefined;
    });
  }
}

function waitingFirst(reports: readonly Report[]): Report[] {
  return reports.toSorted((a, b) => Number(a.isOff) - Number(b.isOff));
}
