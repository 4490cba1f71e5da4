import { expect, it } from 'vitest';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { judgeTyped } from '../../src/questions/capitals/typed-capital.ts';

const decks = loadDecks().en;
const regions = Object.values(decks).flatMap((deck) => deck.regions);

function judge(text, capital) {
  return judgeTyped(
    text,
    regions.find((region) => region.capitals.includes(capital)),
    decks,
  );
}

it.each([
  ['case and spaces', '  bAtOn   rouge ', 'Baton Rouge'],
  ['no accents', 'sao tome', 'São Tomé'],
  ['accents too many', 'Pärís', 'Paris'],
  ['no punctuation', 'port au prince', 'Port-au-Prince'],
  ['a phone’s apostrophe', 'St. John’s', "St. John's"],
  ['St for Saint', 'st paul', 'Saint Paul'],
  ['Saint for St', 'Saint Johns', "St. John's"],
  ['a slip in Saint', 'Siant Paul', 'Saint Paul'],
  ['full-width letters', 'Ｔｏｋｙｏ', 'Tokyo'],
  ['swapped letters', 'Pheonix', 'Phoenix'],
  ['a dropped letter', 'Columbs', 'Columbus'],
  ['two slips in a long name', 'Talahasee', 'Tallahassee'],
  ['a second capital', 'La Paz', 'Sucre'],
  ['both capitals', 'Sucre or La Paz', 'Sucre'],
  ['both capitals, in French', 'La Paz et Sucre', 'Sucre'],
  ['both capitals, with a slash', 'sucre/la paz', 'Sucre'],
  ['three capitals and a slip', 'Pretoria, Cape Town, and Blomfontein', 'Pretoria'],
  ['capitals in two languages', 'Pretoria ou Le Cap', 'Pretoria'],
  ['the region', 'Winnipeg, Manitoba', 'Winnipeg'],
  ['the region, with no comma', 'winnipeg manitoba', 'Winnipeg'],
  ['the region, in French', 'Victoria (Colombie-Britannique)', 'Victoria'],
  ['the region and its article', 'Amsterdam, aux Pays-Bas', 'Amsterdam'],
  ['the region, abbreviated', 'Austin, TX', 'Austin'],
  ['a region with an and', "St. John's, Newfoundland and Labrador", "St. John's"],
  ['a region that is also a trap', 'Albany, New York', 'Albany'],
  ['a list and the region', 'Sucre or La Paz, Bolivia', 'Sucre'],
  ['the French name', 'le caire', 'Cairo'],
])('forgives %s', (_, text, capital) => {
  expect(judge(text, capital)).toBe(true);
});

it.each([
  ['nothing', ' ?! ', 'Denver'],
  ['another capital', 'Columbia', 'Columbus'],
  ['another capital', 'Dover', 'Denver'],
  ['a capital one slip away', 'Kingston', 'Kingstown'],
  ['a trap one slip away', 'Saint John', "St. John's"],
  ['a slip as near to another capital', 'Kingstonn', 'Kingstown'],
  ['a slip as near to another capital', 'Columbis', 'Columbus'],
  ['a country', 'Mali', 'Malé'],
  ['two slips in a short name', 'Astyn', 'Austin'],
  ['half a name', 'Baton', 'Baton Rouge'],
  ['a list', 'Dallas, Austin', 'Austin'],
  ['a list', 'Austin or Houston', 'Austin'],
  ['a list', 'Sucre ou Cochabamba', 'Sucre'],
  ['a list', 'Sucre, La Paz et Lima', 'Sucre'],
  ['a list with a trap named like the region', 'Albany or New York', 'Albany'],
  ['a list with a short trap', 'Freetown, Bo', 'Freetown'],
  ['the region alone', 'Manitoba', 'Winnipeg'],
  ['another region', 'Winnipeg, Ontario', 'Winnipeg'],
  ['a wrong city in the region', 'Brandon, Manitoba', 'Winnipeg'],
  ['a very long text', 'Austin '.repeat(500), 'Austin'],
])('refuses %s (case %#)', (_, text, capital) => {
  expect(judge(text, capital)).toBe(false);
});

it('judges a region that a host added, in any script', () => {
  const region = { name: 'Added', capitals: ['Tromsø', 'Київ', 'Łódź'], spellings: [], traps: [] };
  const verdicts = ['tromso', 'КИЇВ', 'lodz', 'Львів'].map((text) =>
    judgeTyped(text, region, decks),
  );
  expect(verdicts).toEqual([true, true, true, false]);
});
