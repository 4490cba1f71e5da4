import { createHash } from 'node:crypto';
import type { Write } from '../store.ts';
import type { Migration, Rows } from './migration.ts';

interface Question {
  readonly id?: string;
  readonly question: string;
  readonly answer: string;
  readonly wrong: readonly string[];
  readonly difficulty?: number;
  readonly category?: string;
  readonly borrowed?: boolean;
}

interface Index {
  /** Format 1 ran them together, and had only `difficulties` besides. */
  readonly ids: string | readonly string[];
  readonly difficulties: string;
  readonly dropped?: readonly string[];
  /** Its questions, from format 1, do not say which of them borrowed their wrong choices. */
  readonly hidesBorrowing?: boolean;
}

interface Pack {
  readonly edition: string;
  readonly length: number;
  readonly bytes?: number;
}

type Slots = readonly (Question | null)[];
type History = readonly (readonly [edition: string, bits: string])[];

const CHUNK_LENGTH = 100;

/** Format 1 kept no sizes or categories. Deleted questions' pictures were listed in the index. */
const catalogues: Migration<{ packs: readonly Pack[]; loose: readonly Pack[] }> = {
  name: 'pack-catalogues',
  format: 4,
  prefix: 'packs:',
  async rewrite(key, { packs, loose }, rows) {
    const scope = key.slice('packs:'.length);
    const retired: Record<string, number> = {};
    const upgraded = async (pack: Pack): Promise<object> => {
      const start = `pack:${scope}:${pack.edition}:`;
      for (const name of (await rows.get<Index>(`${start}index`))?.dropped ?? [])
        retired[`${pack.edition}:${name}`] = (await rows.get<string>(start + name))?.length ?? 0;
      if (pack.bytes !== undefined) return pack;
      const slots = await slotsOf(start, pack.length, rows);
      const names = categoriesIn(slots);
      const categories = { first: names.slice(0, 12), count: names.length };
      return { ...pack, categories, bytes: Buffer.byteLength(JSON.stringify(slots)) };
    };
    const next = {
      packs: await Promise.all(packs.map(upgraded)),
      loose: await Promise.all(loose.map(upgraded)),
    };
    return [[key, { ...next, retired }]];
  },
};

/** Histories went by position, so each question's position becomes its number. */
const indexes: Migration<Index> = {
  name: 'pack-indexes',
  format: 4,
  prefix: 'pack:',
  async rewrite(key, old, rows) {
    if (!key.endsWith(':index')) return [];
    const start = key.slice(0, -'index'.length);
    const { dropped: _dropped, hidesBorrowing, ...kept } = old;
    const { length } = old.difficulties;
    const isFormat1 = typeof old.ids === 'string';
    const slots = isFormat1 || hidesBorrowing ? await slotsOf(start, length, rows) : [];
    const index = {
      ...kept,
      ...(isFormat1 && indexOf(slots)),
      numbers: Array.from({ length }, (_, position) => position),
      nextNumber: length,
      kinds: 'c'.repeat(length),
      clashes: [],
    };
    const moved = `pack-index:${start.slice('pack:'.length, -1)}`;
    return [[key, undefined], [moved, index], ...withLoansMarked(start, slots)];
  },
};

/** A chunk was a list with gaps, in which one damaged question could not be left out alone. */
const chunks: Migration<Slots> = {
  name: 'pack-questions',
  format: 4,
  prefix: 'pack:',
  rewrite(key, old) {
    const [, scope, edition, part = ''] = key.split(':');
    if (edition === 'drawn' || !/^\d+$/.test(part)) return [];
    const first = Number(part) * CHUNK_LENGTH;
    const placed = old.flatMap((slot, place) => (slot ? [[first + place, slot] as const] : []));
    return [
      [key, undefined],
      [`pack-questions:${scope}:${edition}:${part}`, Object.fromEntries(placed)],
    ];
  },
};

/** Each channel had a history of its own. The server's is all of them together. */
const histories: Migration<History> = {
  name: 'server-histories',
  format: 4,
  prefix: 'pack:',
  async rewrite(key, _old, rows) {
    const [, scope, kind] = key.split(':');
    if (kind !== 'drawn') return [];
    const all = [await rows.get<History>(`drawn:${scope}`)];
    for await (const [, each] of rows.scan<History>(`pack:${scope}:drawn:`)) all.push(each);
    const merged = new Map<string, Buffer>();
    for (const entry of all.flat()) {
      if (!Array.isArray(entry) || !entry.every((each) => typeof each === 'string')) continue;
      const [edition = '', text = ''] = entry;
      const [bits, known] = [Buffer.from(text, 'base64'), merged.get(edition) ?? Buffer.alloc(0)];
      const both = Buffer.concat([bits], Math.max(bits.length, known.length));
      merged.set(edition, Buffer.from(both.map((byte, at) => byte | (known[at] ?? 0))));
    }
    const history = [...merged].map(([edition, bits]) => [edition, bits.toString('base64')]);
    return [
      [key, undefined],
      [`drawn:${scope}`, history],
    ];
  },
};

export const packs: readonly Migration[] = [catalogues, indexes, chunks, histories];

/** A chunk that is lost leaves gaps. */
async function slotsOf(start: string, length: number, rows: Rows): Promise<Slots> {
  const slots = Array.from({ length }, (): Question | null => null);
  for (let first = 0; first < length; first += CHUNK_LENGTH) {
    const chunk = await rows.get<Slots>(start + String(first / CHUNK_LENGTH));
    for (const [place, slot] of (Array.isArray(chunk) ? (chunk as Slots) : []).entries())
      if (typeof slot?.answer === 'string' && Array.isArray(slot.wrong))
        slots[first + place] = slot;
  }
  return slots;
}

function categoriesIn(slots: Slots): string[] {
  const names = new Map<string, string>();
  for (const name of slots.map((slot) => slot?.category))
    if (name && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  return [...names.values()];
}

function indexOf(slots: Slots): object {
  const categories = categoriesIn(slots);
  const places = new Map(categories.map((name, place) => [name.toLowerCase(), place]));
  const idOf = ({ question, answer }: Question): string =>
    createHash('sha256').update(`${question}\n${answer}`).digest('base64url').slice(0, 10);
  return {
    ids: slots.map((slot) => (slot ? idOf(slot) : '')),
    difficulties: slots.map((slot) => slot?.difficulty ?? 0).join(''),
    categories,
    categoryAt: slots.map((slot) => places.get(slot?.category?.toLowerCase() ?? '') ?? -1),
    pictures: {},
  };
}

/** A question whose wrong choices are all other questions' answers had borrowed them. */
function withLoansMarked(start: string, slots: Slots): Write[] {
  const answers = new Set(slots.map((slot) => slot?.answer));
  const marked = slots.map((slot) =>
    slot?.wrong.every((each) => answers.has(each)) ? { borrowed: true, ...slot } : slot,
  );
  const writes: Write[] = [];
  for (let first = 0; first < slots.length; first += CHUNK_LENGTH) {
    const chunk = marked.slice(first, first + CHUNK_LENGTH);
    if (chunk.some((slot, place) => slot !== slots[first + place]))
      writes.push([start + String(first / CHUNK_LENGTH), chunk]);
  }
  return writes;
}
