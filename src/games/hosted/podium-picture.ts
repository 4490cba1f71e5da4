import { itemAt } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import type { Screen } from '../../engine/screen.ts';
import { type Lettering, loadLettering } from '../../pictures/lettering.ts';
import { BACKGROUND, FAINT_INK, INK, label, type Sketch, WIDTH } from '../../pictures/picture.ts';
import { element } from '../../pictures/svg.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { isolated, visibleName } from '../../text/markdown.ts';
import type { Placed } from './places.ts';
import { TEXT } from './text/index.ts';

/** A player or a team, on their step. */
interface Step extends Placed {
  readonly name: string;
  /** A party's team has its own, and a step whatever its place. */
  readonly emblem?: number;
}

/** Its texts are plain. */
export interface Podium {
  /** From the best down. */
  readonly steps: readonly Step[];
  readonly topic: string;
  readonly byline: string;
  /** Someone to name below the steps, if the font can. */
  readonly star?: { readonly name: string; readonly caption: (name: string) => string };
}

const HEIGHT = 860;
const FLOOR = 740;
const MARGIN = 24;
const GAP = 12;
const WIDEST_STEP = 330;
const CENTRE = WIDTH / 2;
const USUAL_STEPS = 3;
const GOLD = '#ffc933';

/** By place. */
const STEPS = [
  { height: 285, face: GOLD, top: '#ffe58f' },
  { height: 230, face: '#c5d0de', top: '#eef3f9' },
  { height: 190, face: '#e39a5c', top: '#f5c79e' },
  { height: 165, face: '#8199b8', top: '#b4c4d8' },
];

// Outlines 100 across, around the origin.
const CROWN = 'M-46 36L-56-26L-25 2L0-44L25 2L56-26L46 36Z';
const STAR = 'M0-46L13-15L47-12L21 10L29 43L0 25L-29 43L-21 10L-47-12L-13-15Z';
/** In the order of a party's teams. */
const EMBLEMS = [
  { fill: '#ff5a5f', d: 'M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0Z' },
  { fill: '#4ea3ff', d: 'M-38-38H38V38H-38Z' },
  { fill: '#ff9f2e', d: 'M0-46L46 0L0 46L-46 0Z' },
  { fill: '#52d273', d: 'M0 42C-78-8-34-68 0-24C34-68 78-8 0 42Z' },
];
const CONFETTI = [GOLD, ...EMBLEMS.map(({ fill }) => fill), '#c58bff'];
/** Beside the title, and between the topic and the names. `pieces` is for each side. */
const CONFETTI_BANDS = [
  { top: 14, bottom: 96, pieces: 8 },
  { top: 182, bottom: 270, pieces: 15 },
];

export function podiumPicture(podium: Podium, language: Language): Screen['latePicture'] {
  return { name: 'podium.png', sketch: () => podiumSketch(podium, language) };
}

async function podiumSketch(podium: Podium, language: Language): Promise<Sketch> {
  const { topic, byline, star } = podium;
  const words = TEXT(language);
  const lettering = await loadLettering();
  const steps = podium.steps.filter(({ emblem }, at) => at < USUAL_STEPS || emblem !== undefined);
  const tied = podium.steps.slice(steps.length).filter(({ place }) => place <= USUAL_STEPS).length;
  const starName = star && lettering.drawable(star.name);
  const aside = starName ? star.caption(starName) : tied > 0 ? words.moreTied(tied) : undefined;
  const line = (text: string | undefined, y: number, size: number, fill: string): string => {
    const fitted = lettering.fit(text ?? '', { width: WIDTH - 2 * MARGIN, size, lines: 1 });
    return fitted ? centred(itemAt(fitted.lines, 0), CENTRE, y, fitted.size, fill) : '';
  };
  return {
    height: HEIGHT,
    alt: words.podiumAlt(
      steps.map(({ place, name, points }) =>
        words.stepAlt(place, isolated(visibleName(name) ?? '?'), points),
      ),
    ),
    elements: [
      ...backdrop(new Random(itemAt(steps, 0).points)),
      line(words.pictureTitle, 96, 76, INK),
      line(topic, 152, 38, FAINT_INK),
      ...stepsFromTheMiddle(steps, lettering, language),
      element('rect', { y: FLOOR, width: WIDTH, height: HEIGHT - FLOOR, fill: '#0a1728' }),
      line(aside, FLOOR + 52, 40, INK),
      line(byline, aside ? FLOOR + 100 : FLOOR + 74, aside ? 34 : 40, FAINT_INK),
    ],
  };
}

/** The winner stands in the middle, with the second on the left. */
function stepsFromTheMiddle(
  steps: readonly Step[],
  lettering: Lettering,
  language: Language,
): string[] {
  const width = Math.min(WIDEST_STEP, (WIDTH - 2 * MARGIN) / steps.length);
  const left = CENTRE - (width * steps.length) / 2;
  return [1, 0, 2, 3]
    .flatMap((index) => steps[index] ?? [])
    .flatMap((step, column) =>
      stepElements(step, left + width * (column + 0.5), width - GAP, lettering, language),
    );
}

function stepElements(
  { place, points, name, emblem: team }: Step,
  x: number,
  width: number,
  lettering: Lettering,
  language: Language,
): string[] {
  const { height, face, top } = itemAt(STEPS, place - 1);
  const y = FLOOR - height;
  const box = { width: width - GAP, size: 54, lines: 2 } as const;
  const own = lettering.fit(name, box);
  const { lines, size } = own ??
    lettering.fit(itemAt(TEXT(language).placeTitles, place - 1), box) ?? { lines: [], size: 0 };
  const baseline = (line: number): number => y - 26 - (lines.length - 1 - line) * size * 1.1;
  const emblemY = baseline(0) - size - 50;
  const emblem =
    team === undefined ? { d: place === 1 ? CROWN : STAR, fill: face } : itemAt(EMBLEMS, team);
  const block = { x: x - width / 2, y, width, rx: 14 };
  return [
    shape(emblem, x, emblemY, place === 1 ? 1.1 : 0.85),
    team !== undefined && place === 1 ? shape({ d: CROWN, fill: GOLD }, x, emblemY - 86, 0.6) : '',
    ...lines.map((text, line) => centred(text, x, baseline(line), size, INK)),
    element('rect', { ...block, height: height + 20, fill: top }),
    element('rect', { ...block, y: y + 16, height, rx: 0, fill: face }),
    centred(String(place), x, y + height * 0.42 + 26, height * 0.46, BACKGROUND),
    centred(
      lettering.drawable(FORMATS(language).number(points)) ?? '',
      x,
      FLOOR - 20,
      44,
      BACKGROUND,
    ),
  ];
}

function backdrop(random: Random): string[] {
  const glow = element(
    'radialGradient',
    { id: 'glow', cy: 0.5, r: 0.6 },
    element('stop', { offset: 0, 'stop-color': '#35589c' }),
    element('stop', { offset: 1, 'stop-color': BACKGROUND }),
  );
  const confetti = CONFETTI_BANDS.flatMap(({ top, bottom, pieces }) =>
    Array.from({ length: 2 * pieces }, (_, piece) => {
      const inset = 16 + Math.floor(piece / 2) * 24 + random.between(0, 12);
      const x = piece % 2 ? inset : WIDTH - inset;
      const transform = `translate(${x} ${random.between(top, bottom)}) rotate(${random.between(0, 180)})`;
      const size = { width: random.between(10, 22), height: 9, rx: 3 };
      return element('rect', { ...size, transform, fill: random.pick(CONFETTI), opacity: 0.85 });
    }),
  );
  return [glow, element('rect', { width: WIDTH, height: HEIGHT, fill: 'url(#glow)' }), ...confetti];
}

function shape(
  { d, fill }: { d: string; fill: string },
  x: number,
  y: number,
  scale: number,
): string {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return element('path', { d, fill, stroke: fill, 'stroke-width': 8, transform });
}

function centred(text: string, x: number, y: number, size: number, fill: string): string {
  return label(text, x, y, { 'font-size': size, fill, 'text-anchor': 'middle' });
}
