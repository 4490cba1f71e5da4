import { folded } from '../../cells.ts';
import { asks, type Labelled } from './labels.ts';
import { markingOf } from './marks.ts';

// Far past any question. Each line is compared with all the others in its block.
const MOST_LINES = 300;
const DETAILS: readonly Labelled['role'][] = ['category', 'difficulty', 'points', 'image', 'hint'];

/** The lines of one question, of one entry in a list of answers, or of text that is neither. */
export interface Block {
  lines: Labelled[];
  readonly heading: string;
  /** Which list of answers it stands in, from 1, or 0 for none. */
  readonly list: number;
}

export function numberOf({ lines }: Block): number | undefined {
  return lines.find(({ role }) => role === 'start')?.number;
}

export function has({ lines }: Block, role: Labelled['role']): boolean {
  return lines.some((line) => line.role === role);
}

export function withRole({ lines }: Block, role: Labelled['role']): Labelled[] {
  return lines.filter((line) => line.role === role);
}

export function isQuestion(block: Block): boolean {
  return (
    has(block, 'start') ||
    has(block, 'key') ||
    block.lines.some(({ text, place }) => asks(text) || place === 1)
  );
}

export function stemOf({ lines }: Block): Labelled[] {
  const end = lines.findIndex(({ role }) => ['choice', 'key', 'explanation'].includes(role));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'start');
}

/** Cuts the lines wherever a question starts. */
export function blocksIn(lines: readonly Labelled[]): Block[] {
  const blocks: Block[] = [];
  const rounds = new Set<string>();
  let [heading, list, lists] = ['', 0, 0];
  let open: Block | undefined;
  for (const [at, line] of lines.entries()) {
    if (line.role === 'heading' || line.role === 'answers') {
      heading = line.rest.replace(/ ?:$/, '');
      if (line.role === 'answers') list = ++lists;
      else if (!rounds.has(roundOf(heading))) list = 0;
      if (list === 0) rounds.add(roundOf(heading));
      open = undefined;
      continue;
    }
    if (open && open.lines.length >= MOST_LINES) open = undefined;
    const cut = open ? cutFor(line, open, lines, at) : 0;
    if (cut !== undefined)
      blocks.push((open = { lines: open?.lines.splice(cut) ?? [], heading, list }));
    open?.lines.push(line);
  }
  return blocks.filter((block) => block.lines.length > 0);
}

/** The same for "Round 2: Sport" and "Answers to round 2". */
export function roundOf(heading: string): string {
  const words = folded(heading).replace(
    /\b(answers?|key|to|for|reponses|solutions|corrige)\b/g,
    '',
  );
  return (
    /\b(?:round|part|section|manche|partie) (\w+)/.exec(words)?.[1] ??
    words.replace(/[^\p{L}\d]/gu, '')
  );
}

/** How many of the open block's lines it keeps, if `line` belongs to the next question. */
function cutFor(
  line: Labelled,
  open: Block,
  all: readonly Labelled[],
  at: number,
): number | undefined {
  const { lines } = open;
  const [above, below] = [lines.at(-1), all[at + 1]];
  // "## Question 1", and under it "Question: Who…?"
  if (
    line.role === 'start' &&
    line.number === undefined &&
    above?.role === 'start' &&
    !asks(above.text) &&
    above.number !== undefined
  ) {
    Object.assign(line, { role: 'text', text: line.rest, indent: 0 });
    return undefined;
  }
  if (line.role === 'start') {
    // "Points: 2" belongs to the question that it touches.
    const paragraph = lines.findLastIndex(({ gap }) => gap !== 'none');
    const isItsOwn =
      line.gap === 'none' &&
      paragraph >= 0 &&
      lines.slice(paragraph).every(({ role }) => DETAILS.includes(role));
    return isItsOwn ? paragraph : lines.length;
  }

  const isNumbered = has(open, 'start');
  const from = lines.findLastIndex(({ role }) => role !== 'text') + 1;
  const tail = lines.slice(from);
  if (line.role === 'text') {
    if (isNumbered || !asks(line.text) || from > 0 || !tail.some(({ text }) => asks(text)))
      return undefined;
    return asks(above?.text ?? '') && below && ['choice', 'key'].includes(below.role)
      ? undefined
      : lines.length;
  }
  if (line.role !== 'choice' && line.role !== 'key') return undefined;

  const isAsked = tail.some(({ text }) => asks(text));
  const startsRun = line.role === 'choice' && (above?.role !== 'choice' || line.place === 0);
  const earlier = lines.filter(({ role }) => role === 'choice');
  const isAnswered =
    has(open, 'key') || (startsRun && earlier.length > 0 && markingOf(earlier).by !== undefined);
  if (line.role === 'choice' && !startsRun) return undefined;
  if (line.role === 'key') {
    if (!has(open, 'key') && (earlier.length === 0 || !isAsked)) return undefined;
    if (
      tail.length > 0 &&
      (isAsked || !isNumbered || (line.label !== 'solution' && !isRepeat(line, open)))
    )
      return cutAbove(open, from);
    if (above?.label !== line.label && above?.label !== 'named')
      line.role = isRepeat(line, open) ? 'hint' : 'explanation';
    return undefined;
  }
  const run = runAt(all, at);
  // Statements to judge, which the lettered choices refer to.
  if (
    !isAnswered &&
    line.place === 0 &&
    earlier.every(({ place, label }) => place === undefined && label !== 'named')
  ) {
    for (const each of earlier) each.role = 'text';
    return undefined;
  }
  const isFirst = earlier.length === 0 && !has(open, 'key');
  if (
    isFirst ||
    (tail.length === 0 &&
      (line.label === 'named' ||
        (earlier.length === 0 && above?.role === 'key' && line.place === 0)))
  )
    return undefined;
  const isProven = all[at + run.length]?.role === 'key' && has(open, 'key');
  if (
    tail.length > 0 &&
    (isAsked || isProven || (!isNumbered && (line.place === 0 || markingOf(run).by)))
  )
    return cutAbove(open, from);
  // A list in an explanation.
  for (const each of run) each.role = 'text';
  return undefined;
}

function isRepeat({ rest }: Labelled, { lines }: Block): boolean {
  return lines.some((line) => line.role === 'key' && line.rest.charAt(0) === rest.charAt(0));
}

function runAt(lines: readonly Labelled[], from: number): Labelled[] {
  let end = from + 1;
  while (lines[end]?.role === 'choice' && lines[end]?.place !== 0) end++;
  return lines.slice(from, end);
}

/** Of the text from `from` on, what touches the last question stays with it, if more follows. */
function cutAbove(block: Block, from: number): number {
  const { lines } = block;
  const rule = lines.findLastIndex(({ gap }, at) => at >= from && gap === 'rule');
  if (rule >= 0) return rule;
  const breaks = [...lines.keys()].filter(
    (at) => at >= from && lines[at]?.gap !== 'none' && !lines[at]?.isCode,
  );
  const isExplained = lines[from - 1]?.role === 'explanation' && !lines[from - 1]?.rest;
  const cut = has(block, 'start') ? breaks.at(-1) : breaks.find((at) => at > from || !isExplained);
  return cut === undefined || (asks(lines[cut - 1]?.text ?? '') && cut > from) ? from : cut;
}
