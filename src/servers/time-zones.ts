import { foldAccents } from '../text/fold.ts';
import type { Language } from '../text/language.ts';

/** The zones to offer first, with the names that their ids lack. One in capitals is an abbreviation. */
const NAMES: Readonly<Record<string, readonly string[]>> = {
  'America/Toronto': ['Montréal', 'Ottawa', 'Québec', 'Eastern', 'EST', 'EDT', 'ET', 'HNE', 'HAE'],
  'America/New_York': ['Boston', 'Washington', 'Miami', 'Atlanta', 'Eastern', 'EST', 'EDT'],
  'America/Chicago': ['Houston', 'Dallas', 'Central', 'CST', 'CDT', 'CT'],
  'America/Denver': ['Salt Lake City', 'Mountain', 'MST', 'MDT', 'MT'],
  'America/Los_Angeles': ['San Francisco', 'Seattle', 'Pacific', 'PST', 'PDT', 'PT'],
  'America/Vancouver': ['Victoria', 'Pacific', 'Pacifique', 'PST', 'PDT'],
  'America/Edmonton': ['Calgary', 'Yellowknife', 'Mountain', 'MST', 'MDT'],
  'America/Winnipeg': ['Central', 'CST', 'CDT'],
  'America/Regina': ['Saskatoon', 'CST'],
  'America/Phoenix': ['Arizona', 'MST'],
  'America/Halifax': ['Charlottetown', 'Fredericton', 'Atlantic', 'Atlantique', 'AST', 'ADT'],
  'America/St_Johns': ['St. John’s', 'Newfoundland', 'NST', 'NDT'],
  'America/Anchorage': ['Alaska', 'AKST', 'AKDT'],
  'Pacific/Honolulu': ['Hawaii', 'HST'],
  UTC: ['GMT'],
  'Europe/London': ['Londres', 'Edinburgh', 'Manchester', 'United Kingdom', 'UK', 'GMT', 'BST'],
  'Europe/Paris': ['Lyon', 'Marseille', 'France', 'CET', 'CEST'],
  'Europe/Brussels': ['Bruxelles', 'Belgium', 'Belgique', 'CET', 'CEST'],
  'Europe/Zurich': ['Geneva', 'Genève', 'Switzerland', 'Suisse', 'CET', 'CEST'],
  'Europe/Berlin': ['Munich', 'Germany', 'Allemagne', 'CET', 'CEST'],
  'Europe/Lisbon': ['Portugal', 'WET', 'WEST'],
  'Europe/Athens': ['Greece', 'Grèce', 'EET', 'EEST'],
  'Europe/Kyiv': ['Kiev', 'Ukraine', 'EET', 'EEST'],
  'Africa/Algiers': ['Alger', 'Algeria', 'Algérie'],
  'Africa/Cairo': ['Le Caire', 'Egypt', 'Égypte'],
  'Asia/Kolkata': ['Calcutta', 'Delhi', 'Mumbai', 'India', 'Inde', 'IST'],
  'Asia/Shanghai': ['Beijing', 'Pékin', 'China', 'Chine', 'CST'],
  'Asia/Tokyo': ['Japan', 'Japon', 'JST'],
  'Asia/Seoul': ['Korea', 'Corée', 'KST'],
  'Australia/Sydney': ['Canberra', 'AEST', 'AEDT'],
  'Australia/Brisbane': ['AEST'],
  'Pacific/Auckland': ['Wellington', 'New Zealand', 'NZST', 'NZDT'],
};
const ABBREVIATION = /^[A-Z]+$/;

export interface TimeZone {
  readonly id: string;
  readonly names: readonly string[];
}

export const TIME_ZONES: readonly TimeZone[] = [
  ...new Set([...Object.keys(NAMES), ...Intl.supportedValuesOf('timeZone')]),
].map((id) => ({
  id,
  names: [id.replace(/.*\//, '').replaceAll('_', ' '), ...(NAMES[id] ?? [])],
}));

/** By its id or a name. An abbreviation such as CST stands for too many, so it is only suggested. */
export function findTimeZone(typed: string): string | undefined {
  const wanted = letters(typed);
  const isMeant = ({ id, names }: TimeZone): boolean =>
    [id, ...names.filter((name) => id === 'UTC' || !ABBREVIATION.test(name))].some(
      (name) => letters(name) === wanted,
    );
  return TIME_ZONES.find(isMeant)?.id ?? byAlias(typed.trim());
}

/** Those that `typed` names in full, then those with a name that it begins, then the rest. */
export function zonesLike(typed: string): TimeZone[] {
  const wanted = letters(typed);
  const words = typed.split(/\s+/).map(letters);
  const likeness = ({ id, names }: TimeZone): number => {
    const all = names.map(letters);
    if (all.includes(wanted) || letters(id) === wanted) return 3;
    if (all.some((name) => name.startsWith(wanted))) return 2;
    const text = [...all, letters(id)].join(' ');
    return Number(words.every((word) => text.includes(word)));
  };
  return TIME_ZONES.map((zone) => ({ zone, likeness: likeness(zone) }))
    .filter((each) => each.likeness > 0)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ zone }) => zone);
}

/** The zone that people in `home` mean by an abbreviation. They say EST in summer too. */
export function zoneAbbreviated(typed: string, home: string): string | undefined {
  const abbreviation = typed.toUpperCase();
  if (['Z', 'UTC', 'GMT'].includes(abbreviation)) return 'UTC';
  return [home, ...Object.keys(NAMES)].find((id) => NAMES[id]?.includes(abbreviation));
}

export function localTime(moment: number, timeZone: string, language: Language): string {
  return new Date(moment).toLocaleTimeString(`${language}-CA`, { timeZone, timeStyle: 'short' });
}

/** Such as `Canada/Eastern`. An abbreviation or an offset would ignore daylight saving. */
function byAlias(timeZone: string): string | undefined {
  if (!timeZone.includes('/')) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function letters(text: string): string {
  return foldAccents(text).replace(/[^a-z\d]/g, '');
}
