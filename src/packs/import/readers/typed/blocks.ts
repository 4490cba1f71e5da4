import { folded } from '../../cells.ts';
import { asks, type Labelled } from './labels.ts';
import { runFrom } from './lines.ts';
import { markingOf } from './marks.ts';

// Far past any question. Each line is compared with all the others in its block.
const MOST_LINES = 300;
/** No list of answers is looked for further back than this. */
export const MOST_ROUNDS = 100;
const OF_ANSWERS = /\b(answers?|key|to|for|reponses|solutions|corrige)\b/g;
const DETAILS: readonly Labelled['role'][] = ['category', 'difficulty', 'points', 'image', 'hint'];

type Lines = readonly Labelled[];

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

export function isAnswered(block: Block): boolean {
  return has(block, 'key') || markingOf(withRole(block, 'choice')).by !== undefined;
}

export function isQuestion(block: Block): boolean {
  const isLabelled = has(block, 'start') || has(block, 'key');
  return isLabelled || block.lines.some(({ text, place }) => asks(text) || place === 1);
}

export function stemOf({ lines }: Block): Labelled[] {
  const end = lines.findIndex(({ role }) => ['choice', 'key', 'explanation'].includes(role));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'start');
}

/** Cuts the lines wherever a question starts. */
export function blocksIn(lines: Lines): Block[] {
  const blocks: Block[] = [];
  let rounds: string[] = [];
  let [heading, list, lists] = ['', 0, 0];
  let open: Block | undefined;
  for (const [at, line] of lines.entries()) {
    if (line.role === 'heading' || line.role === 'answers') {
      heading = line.rest.replace(/ ?:$/, '');
      if (line.role === 'answers') list = ++lists;
      else if (list > 0 && !rounds.some((round) => namesRound(heading, round))) list = 0;
      if (list === 0) rounds = [...rounds.slice(-MOST_ROUNDS), heading];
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

/** Whether a heading among the answers, as "Answers to round 2" or "Sport", is "Round 2: Sport". */
export function namesRound(heading: string, round: string): boolean {
  const name = roundOf(heading);
  const title = folded(round).replace(/[^\p{L}\d]/gu, '');
  return name !== '' && (name === roundOf(round) || (name.length > 4 && title.includes(name)));
}

function roundOf(heading: string): string {
  const words = folded(heading).replace(OF_ANSWERS, '');
  const [, named] = /\b(?:round|part|section|manche|partie) (\w+)/.exec(words) ?? [];
  return named ?? words.replace(/[^\p{L}\d]/gu, '');
}

/** How many of the open block's lines it keeps, if `line` belongs to the next question. */
function cutFor(line: Labelled, open: Block, all: Lines, at: number): number | undefined {
  if (line.role === 'start') return cutForStart(line, open);
  const [above, below] = [open.lines.at(-1), all[at + 1]];
  const from = open.lines.findLastIndex(({ role }) => role !== 'text') + 1;
  const hasText = from < open.lines.length;
  const isAsked = open.lines.slice(from).some(({ text }) => asks(text));
  const [isNumbered, isKeyed] = [has(open, 'start'), has(open, 'key')];
  const earlier = withRole(open, 'choice');
  if (line.role === 'text') {
    const asksTwice = asks(above?.text ?? '') && ['choice', 'key'].includes(below?.role ?? '');
    return from === 0 && isAsked && asks(line.text) && !asksTwice ? open.lines.length : undefined;
  }
  if (line.role === 'key' && (isKeyed || (earlier.length > 0 && isAsked))) {
    const repeats = withRole(open, 'key').some(({ rest }) => rest[0] === line.rest[0]);
    if (hasText && (isAsked || !isNumbered || (line.label !== 'solution' && !repeats)))
      return cutAbove(open, from);
    // A second letter stays a key, to be checked against the first.
    const isRival = !repeats && /^[a-j]$/i.test(line.rest);
    if (above?.label !== line.label && above?.label !== 'named' && !isRival)
      line.role = repeats ? 'hint' : 'explanation';
  }
  if (line.role !== 'choice' || (above?.role === 'choice' && line.place !== 0)) return undefined;

  const areBare = earlier.every(({ place, label }) => place === undefined && label !== 'named');
  // Statements to judge, which the lettered choices refer to.
  if (line.place === 0 && areBare && !isAnswered(open)) return asText(earlier);
  const followsKey = earlier.length === 0 && above?.role === 'key' && line.place === 0;
  if ((earlier.length === 0 && !isKeyed) || followsKey || (!hasText && line.label === 'named'))
    return undefined;
  const run = [
    line,
    ...runFrom(all, at + 1, ({ role, place }) => role === 'choice' && place !== 0),
  ];
  const isProven = isKeyed && all[at + run.length]?.role === 'key';
  const isOwn = isAsked || isProven || (!isNumbered && (line.place === 0 || markingOf(run).by));
  // Or else it is a list in an explanation.
  return hasText && isOwn ? cutAbove(open, from) : asText(run);
}

function cutForStart(line: Labelled, { lines }: Block): number | undefined {
  const above = lines.at(-1);
  // "## Question 1", and under it "Question: Who…?"
  if (line.number === undefined && above?.role === 'start' && above.number && !asks(above.text))
    return asText([Object.assign(line, { text: line.rest, indent: 0 })]);
  // "Points: 2" belongs to the question that it touches.
  const paragraph = lines.findLastIndex(({ gap }) => gap !== 'none');
  const isDetail = lines.slice(paragraph).every(({ role }) => DETAILS.includes(role));
  return line.gap === 'none' && paragraph >= 0 && isDetail ? paragraph : lines.length;
}

function asText(lines: Lines): undefined {
  for (const line of lines) line.role = 'text';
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
