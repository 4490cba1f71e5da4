import { type Collection, MENTIONS } from './collection.ts';
import { PAGE_ROWS } from './database.ts';
import { FORMAT_VERSION } from './format.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Migration, Rows } from './migrations/migration.ts';
import { check } from './shape.ts';
import { type Store, StoreError, type Write } from './store.ts';

export const LEDGER = 'upgraded';

/** How far the rewrite has come. It is saved with each page, so no row is rewritten twice. */
interface Ledger {
  readonly done: readonly string[];
  /** The last key that the step under way has dealt with. */
  readonly after?: string;
}

type Step = Pick<Migration, 'name' | 'prefix' | 'rewrite'>;

/**
 * Brings the records of a database of format `from` up to this release's, and rebuilds their index.
 * Nothing else may use the database meanwhile. Cut short anywhere, it goes on from there.
 */
export async function upgradeRecords(
  store: Store,
  collections: readonly Collection[],
  from: number,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  let ledger = (await store.get<Ledger>(LEDGER)) ?? { done: [] };
  for (const step of [...migrations.filter(({ format }) => format > from), ...index(collections)]) {
    if (ledger.done.includes(step.name)) continue;
    await run(store, step, ledger);
    ledger = { done: [...ledger.done, step.name] };
  }
}

function index(collections: readonly Collection[]): Step[] {
  const name = `index ${FORMAT_VERSION}`;
  const indexed = collections.filter((each) => 'players' in each);
  return [
    { name, prefix: MENTIONS, rewrite: (key) => [[key, undefined]] },
    ...indexed.map((collection): Step => ({
      name: `${name} ${collection.name}`,
      prefix: `${collection.name}:`,
      rewrite(key, stored) {
        const { record } = check(collection.shape, stored);
        if (record === undefined) throw new TypeError('It has the wrong shape.');
        const { scope, id } = collection.placeOf(key);
        return collection.put(scope, id, record).filter(([row]) => row !== key);
      },
    })),
  ];
}

async function run(store: Store, step: Step, { done, after = '' }: Ledger): Promise<void> {
  const page = new Map<string, unknown>();
  const written = new Set<string>();

  async function save(ledger: Ledger): Promise<void> {
    await store.save([...page, [LEDGER, ledger]]);
    page.clear();
  }

  const rows: Rows = {
    get: async <T>(key: string) => (page.has(key) ? (page.get(key) as T) : store.get<T>(key)),
    async *scan<T>(prefix: string, containing?: string) {
      if ([...page.keys()].some((key) => key.startsWith(prefix))) await save({ done, after });
      yield* store.scan<T>(prefix, containing);
    },
  };

  for await (const [key, scanned] of store.scan(step.prefix)) {
    if (key <= after) continue;
    // An earlier row's rewrite may have changed this one since its page was read.
    const old = written.has(key) ? await rows.get(key) : scanned;
    for (const [row, value] of old === undefined ? [] : await rewritten(key, old)) {
      page.set(row, value);
      if (row > key && row.startsWith(step.prefix)) written.add(row);
    }
    after = key;
    if (page.size >= PAGE_ROWS) await save({ done, after });
  }
  await save({ done: [...done, step.name] });

  async function rewritten(key: string, old: unknown): Promise<readonly Write[]> {
    try {
      return await step.rewrite(key, old as never, rows);
    } catch (error) {
      if (error instanceof StoreError) throw error;
      await save({ done, after });
      await store.setAside(key, `It has the wrong shape for the upgrade (${step.name}).`);
      return [];
    }
  }
}
