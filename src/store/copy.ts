import type { Collection } from './collection.ts';
import { damagedKey, parseJson } from './damage.ts';
import type { Row } from './database.ts';
import { OLD_TOKEN_HOLDERS } from './migrations/tokens.ts';
import { backendFor } from './open.ts';
import { parseDatabaseUrl } from './url.ts';

type Holder = Pick<Collection, 'name' | 'withoutSecrets'>;

/**
 * Copies every record as it was at one moment, even while a bot runs on the source, and resolves
 * to how many there were. Whatever stops it is a `SetupError`, and then nothing has been copied.
 */
export async function copyDatabase(
  fromUrl: string,
  toUrl: string,
  collections: readonly Holder[],
): Promise<number> {
  const source = await backendFor(parseDatabaseUrl(fromUrl, 'FROM'));
  const target = await backendFor(parseDatabaseUrl(toUrl, 'TO'));
  let count = 0;
  const holders = [...collections.filter((each) => 'withoutSecrets' in each), ...OLD_TOKEN_HOLDERS];

  async function* exported(pages: AsyncIterable<readonly Row[]>): AsyncIterable<Row[]> {
    for await (const page of pages) {
      const rows = page.flatMap((row) => withoutSecrets(row, holders));
      count += rows.length;
      yield rows;
    }
  }

  await source.snapshot(({ format, pages }) => target.fill({ format, pages: exported(pages) }));
  return count;
}

/**
 * An interaction token lets whoever holds it post as the bot, so none leaves the database. A
 * damaged record that may hold one stays behind altogether, since it could be anywhere in it.
 */
function withoutSecrets(row: Row, holders: readonly Holder[]): Row[] {
  const isUnder = (name: string): boolean => row.key.startsWith(`${name}:`);
  if (holders.some(({ name }) => isUnder(damagedKey(name)))) return [];
  const holder = holders.find(({ name }) => isUnder(name));
  if (!holder) return [row];
  const record = parseJson<unknown>(row.value);
  if (record === undefined) return [];
  if (typeof record !== 'object' || record === null) return [row];
  return [{ key: row.key, value: JSON.stringify(holder.withoutSecrets?.(record)) }];
}
