import type { Labelled } from './labels.ts';

/** Each way of marking the right choice, the surest first. */
const MARKS = {
  tick: /^(?:[*+] +)?(?:\[[x*]\]|\(x\)|[☑☒✓✔✅]\ufe0f?)\s*|\s*(?:[✓✔✅☑]\ufe0f?(?: ?\(?correct\)?)?|\[x\])$/iu,
  word: /\s*(?:[([](?:correct|right|bonne)(?: answer| réponse)?!?[)\]]|(?:<-+|←|<=| [-–—]) ?correct(?: answer)?|←|<-+)$/iu,
  star: /^\* *(?=\S)|(?<=[^\s*]) ?\*{1,2}$|\s*\(\*\)$/,
  sign: /^[+=] +|^\+(?=\p{L})/u,
} as const;
// What the wrong choices bear, beside a mark.
const UNTICKED =
  /^(?:[*+] +)?(?:\[ ?\]|\( \)|[☐❌✗])\s*|\s*[❌✗]$| (?:\(|[-–—] )(?:incorrect|wrong)\)?$/iu;

export interface Marking {
  /** The choices without their marks. */
  readonly texts: readonly string[];
  readonly places: readonly number[];
  readonly by?: keyof typeof MARKS | 'bold';
}

export function isMarked(text: string): boolean {
  return Object.values(MARKS).some((mark) => mark.test(text));
}

/** A mark counts only where some choices lack it: stars before them all are bullets. */
export function markingOf(
  choices: readonly Pick<Labelled, 'text' | 'rest' | 'label' | 'place' | 'bold'>[],
  tried = Object.keys(MARKS),
): Marking {
  const isStarred = choices.every(({ text }) => text.startsWith('* '));
  const texts = choices.map(({ rest, label, place }) => {
    if (place !== undefined)
      return (isStarred ? rest.replace(/^\* +/, '') : rest).replace(UNTICKED, '');
    const isOdd = /^[*+]$/.test(label) && choices.some((other) => other.label !== label);
    return `${isOdd ? `${label} ` : ''}${rest}`.replace(UNTICKED, '');
  });
  const placesOf = (test: (text: string, at: number) => unknown): number[] =>
    texts.flatMap((text, at) => (test(text, at) ? [at] : []));
  for (const by of tried as (keyof typeof MARKS)[]) {
    const places = placesOf((text) => MARKS[by].test(text));
    if (places.length === 0 || (places.length === texts.length && by !== 'tick')) continue;
    const bare = (text: string): string =>
      text.replace(MARKS[by], '').replace(MARKS.word, '').replace(MARKS.tick, '');
    // `int*` beside `int` has a star of its own.
    if (new Set(texts.map(bare)).size < new Set(texts).size && by === 'star') continue;
    return { texts: texts.map(bare), places, by };
  }
  const places = placesOf((text, at) => text && choices[at]?.bold.includes(text));
  return places.length % texts.length > 0 ? { texts, places, by: 'bold' } : { texts, places: [] };
}
