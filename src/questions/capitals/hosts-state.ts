import type { Region } from './deck.ts';
import { lineError, nameKey, type StateLine } from './states-file.ts';

/** Each by its `nameKey`. */
interface English {
  readonly states: ReadonlyMap<string, Region>;
  readonly asia: ReadonlyMap<string, Region>;
}

export function byName(regions: readonly Region[]): Map<string, Region> {
  return new Map(regions.map((region) => [nameKey(region.id), region]));
}

/** The region on a line of `states.txt`, with what `translated` knows of it. */
export function hostsState(
  { number, capital, state }: StateLine,
  english: English,
  translated: readonly Region[],
  file: string,
): Region {
  if (hasCapital(english.states.get(nameKey(capital)), state)) {
    throw lineError(file, number, `put the capital first, as in "${state}, ${capital}".`);
  }
  const bare = { id: state, name: state, capitals: [capital], spellings: [] };
  const known = english.states.get(nameKey(state));
  const own = translated.find(({ id }) => id === known?.id);
  // "Tbilisi, Georgia" is not the state, and must not get its map.
  const isCountry = hasCapital(english.asia.get(nameKey(state)), capital);
  if (!known || !own || isCountry) return { ...bare, aliases: [state], traps: [] };

  const isOurs = hasCapital(known, capital);
  const isHostsCapital = (city: string | undefined): boolean =>
    city !== undefined && nameKey(city) === nameKey(capital);
  return {
    ...own,
    ...bare,
    // In English, the host's spelling stands.
    ...(own !== known && { name: own.name, capitals: isOurs ? own.capitals : [capital] }),
    spellings: isOurs ? own.spellings : [],
    traps: own.traps.filter((trap, at) => ![trap, known.traps[at]].some(isHostsCapital)),
  };
}

function hasCapital(region: Region | undefined, capital: string): boolean {
  return region?.capitals.some((known) => nameKey(known) === nameKey(capital)) ?? false;
}
