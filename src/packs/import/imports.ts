import { Worker } from 'node:worker_threads';
import { type Clock, MINUTE, SECOND } from '../../base/clock.ts';
import { Locks } from '../../base/locks.ts';
import { packagePath } from '../../base/package.ts';
import { Refusal } from '../../text/refusal.ts';
import type { PackInfo } from '../edition.ts';
import { HEAVY_LIMITS, HeavyWork } from '../heavy-work.ts';
import type { Comparison, StoredPacks } from '../stored-packs.ts';
import { MEGABYTE } from './limits.ts';
import { TEXT } from './preview/text/index.ts';
import type { ImportOutcome, Upload } from './unsaved-pack.ts';

const READ_TIME = 30 * SECOND;
const READ_MEMORY_MB = 768;
const PREVIEW_LIFE = 15 * MINUTE;

/** Each server has a share, so that none can shut the others out. */
export const IMPORT_LIMITS = {
  previewsPerServer: 3,
  previewBytes: 300 * MEGABYTE,
} as const;

/** Where a pack is to be saved. */
export interface Destination {
  readonly scope: string;
  readonly name: string;
  readonly isHidden: boolean | undefined;
}

export interface Preview extends Destination {
  readonly id: string;
  /** The pack that the preview says it will replace. */
  readonly old: Pick<PackInfo, 'edition' | 'length' | 'isHidden'> | undefined;
  /** Kept so that it can be read again another way. */
  readonly upload: Upload;
  readonly outcome: ImportOutcome;
  /** Of what was read, with the pack that it will replace. */
  readonly comparison?: Comparison;
  /** Said above all else, such as that a download was cut short. */
  readonly warning?: string;
}

/** Files on their way to being packs: read off the main thread, and held in memory until `Save`. */
export class Imports {
  readonly #clock: Clock;
  readonly #packs: StoredPacks;
  readonly #turns = new Locks();
  readonly #held = new Map<string, Preview & { readonly until: number }>();
  readonly #work = new HeavyWork({
    serverBusy: TEXT.say('serverBusy', HEAVY_LIMITS.perServer),
    botBusy: TEXT.say('botBusy'),
  });

  constructor(clock: Clock, packs: StoredPacks) {
    this.#clock = clock;
    this.#packs = packs;
  }

  /** Runs a download or a reading, if the server's share has room for it. */
  withinShare<T>(scope: string, work: () => Promise<T>): Promise<T> {
    return this.#work.withinShare(scope, work);
  }

  read(scope: string, upload: Upload): Promise<ImportOutcome> {
    return this.#work.inTurn(scope, () => this.#readInWorker(upload));
  }

  async readAndCompare(
    scope: string,
    upload: Upload,
  ): Promise<Pick<Preview, 'outcome' | 'comparison'>> {
    const outcome = await this.read(scope, upload);
    if ('problem' in outcome) return { outcome, comparison: undefined };
    return {
      outcome,
      comparison: await this.#packs.compare(scope, upload.packId, outcome.unsaved),
    };
  }

  /** Makes room among its own server's previews only. */
  hold(preview: Preview): void {
    this.sweep();
    const others = [...this.#held.values()].filter(({ id }) => id !== preview.id);
    const own = others.filter(({ scope }) => scope === preview.scope);
    const closed = own.slice(0, Math.max(0, own.length + 1 - IMPORT_LIMITS.previewsPerServer));
    const kept = [...others.filter((each) => !closed.includes(each)), preview];
    if (kept.reduce((sum, each) => sum + bytesOf(each), 0) > IMPORT_LIMITS.previewBytes)
      throw new Refusal(TEXT.say('botBusy'));
    for (const { id } of [...closed, preview]) this.drop(id);
    this.#held.set(preview.id, { ...preview, until: this.#clock.now() + PREVIEW_LIFE });
  }

  require(id: string, scope: string): Preview {
    const preview = this.#held.get(id);
    if (preview?.scope === scope && preview.until > this.#clock.now()) return preview;
    throw new Refusal(TEXT.say('previewGone'));
  }

  /** Reads a preview's file again. Changes take turns, so that each builds on the last. */
  change(id: string, scope: string, change: (preview: Preview) => Upload): Promise<Preview> {
    return this.withinShare(scope, () =>
      this.#turns.hold(`preview:${id}`, async () => {
        const upload = change(this.require(id, scope));
        const read = await this.readAndCompare(scope, upload);
        // It may have been saved or cancelled meanwhile.
        const preview = { ...this.require(id, scope), upload, ...read };
        this.hold(preview);
        return preview;
      }),
    );
  }

  drop(id: string): void {
    this.#held.delete(id);
  }

  sweep(): void {
    for (const [id, { until }] of this.#held) if (until <= this.#clock.now()) this.drop(id);
  }

  async #readInWorker(upload: Upload): Promise<ImportOutcome> {
    const worker = new Worker(packagePath('dist/src/packs/import/worker.js'), {
      workerData: upload,
      resourceLimits: { maxOldGenerationSizeMb: READ_MEMORY_MB },
      execArgv: [],
    });
    const tooMuch = new Refusal(TEXT.say('tooHard'));
    const cancel = this.#clock.after(READ_TIME, () => void worker.terminate());
    try {
      return await new Promise<ImportOutcome>((resolve, reject) => {
        worker.once('message', resolve);
        worker.once('exit', () => reject(tooMuch));
        worker.once('error', (error: NodeJS.ErrnoException) =>
          reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuch : error),
        );
      });
    } finally {
      cancel();
    }
  }
}

function bytesOf({ upload, outcome }: Preview): number {
  const texts = [outcome.skipped, ...('unsaved' in outcome ? outcome.unsaved.chunks : [])];
  return texts.reduce((sum, text) => sum + text.length, upload.bytes.length);
}
