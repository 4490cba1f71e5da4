import { describe, expect, it } from 'vitest';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { judgeTyped } from '../../src/questions/capitals/typed-capital.ts';
import { FORMATS } from '../../src/text/formats.ts';

const answersOf = (region) => [...region.capitals, ...region.spellings];

describe.each(Object.entries(loadDecks()))('over every deck in %s', (language, decks) => {
  const regions = Object.values(decks).flatMap((deck) => deck.regions);
  const acceptedOf = (textsFor) =>
    regions.flatMap((region) =>
      textsFor(region)
        .filter((text) => judgeTyped(text, region, decks))
        .map((text) => `${text} for ${region.name}`),
    );

  it('accepts every capital and spelling, also in plain lower case', () => {
    for (const region of regions) {
      for (const answer of answersOf(region)) {
        const plain = answer
          .normalize('NFD')
          .replace(/\p{M}|[.,']/gu, '')
          .toLowerCase();
        expect([answer, plain].filter((text) => !judgeTyped(text, region, decks))).toEqual([]);
      }
    }
  });

  it('accepts no other capital and no trap, unless it has the same name', () => {
    const places = [
      ...new Set(regions.flatMap((region) => [...answersOf(region), ...region.traps])),
    ];
    const { compare } = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });
    const spelt = (name) => name.replace('St.', 'Saint');
    const others = (region) =>
      places.filter((place) =>
        answersOf(region).every((own) => compare(spelt(own), spelt(place)) !== 0),
      );
    expect(acceptedOf(others)).toEqual([]);
    expect(acceptedOf((region) => region.traps)).toEqual([]);
  });

  it('accepts no list of the capital and a trap', () => {
    const lists = ({ name, capitals: [capital], traps }) =>
      traps.flatMap((trap) => [
        `${capital} or ${trap}`,
        `${trap} ${capital}`,
        ...(trap === name ? [] : [`${capital}, ${trap}`]),
      ]);
    expect(acceptedOf(lists)).toEqual([]);
  });

  it('accepts the capitals as the reveal lists them, and with their region', () => {
    const texts = ({ name, capitals }) => [
      FORMATS(language).anyOf(capitals),
      `${capitals[0]}, ${name}`,
    ];
    expect(acceptedOf(texts)).toHaveLength(2 * regions.length);
  });

  it('forgives a doubled letter in nearly every capital', () => {
    const slipped = ({ capitals: [capital] }) => [capital.slice(0, 3) + capital.slice(2)];
    expect(acceptedOf(slipped).length / regions.length).toBeGreaterThan(0.97);
  });
});
