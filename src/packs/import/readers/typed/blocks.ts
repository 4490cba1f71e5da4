import { folded } from '../../cells.ts';
import type { ReadingReport } from '../../report.ts';
import { TEXT } from '../../text/index.ts';
import { asks, type Labelled } from './labels.ts';
import { markingOf } from './marks.ts';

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
    const cut = open ? cutFor(line, open, lines[at + 1], lines, at) : 0;
    if (cut !== undefined)
      blocks.push((open = { lines: open?.lines.splice(cut) ?? [], heading, list }));
    open?.lines.push(line);
  }
  return blocks.filter((block) => block.lines.length > 0);
}

/** The same for "Round 2: Sport" and "Answers to round 2". */
function roundOf(heading: string): string {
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
  below: Labelled | undefined,
  all: readonly Labelled[],
  at: number,
): number | undefined {
  const { lines } = open;
  const above = lines.at(-1);
  // "## Question 1", and under it "Question: Who…?"
  if (
    line.role === 'start' &&
    line.number === undefined &&
    above?.role === 'start' &&
    !asks(above.text) &&
    above.number !== undefined
  ) {
    line.role = 'text';
    Object.assign(line, { text: line.rest, indent: 0 });
    return undefined;
  }
  if (line.role === 'start') return lines.length;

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

/** Gives each entry in a list of answers to its question, and leaves the rest. */
export function withListedAnswers(blocks: readonly Block[], report: ReadingReport): Block[] {
  const runs: Block[][] = [];
  for (const block of blocks.filter((each) => numberOf(each) !== undefined)) {
    const last = runs.at(-1)?.at(-1);
    const goesOn =
      last && last.list === block.list && (numberOf(last) ?? 0) < (numberOf(block) ?? 0);
    if (goesOn) runs.at(-1)?.push(block);
    else runs.push([block]);
  }
  const used = new Set<Block>();
  let waiting: Map<number | undefined, Block>[] = [];
  for (const [at, run] of runs.entries()) {
    const [first] = run;
    const fitting = waiting.filter((each) => first && each.has(numberOf(first)));
    const isBare = (block: Block): boolean =>
      !has(block, 'key') && !has(block, 'choice') && !block.lines.some(({ text }) => asks(text));
    // With no heading, only its shape tells a list of answers from the next round.
    const last = [...(waiting.at(-1)?.values() ?? [])];
    const isUnheaded =
      last.length === run.length &&
      first?.heading === last.at(-1)?.heading &&
      run.every(isBare) &&
      last.every((each) => !has(each, 'key') && !isBare(each));
    const named = fitting.find((each) =>
      [...each.values()].some(
        ({ heading }) => roundOf(heading) && roundOf(heading) === roundOf(first?.heading ?? ''),
      ),
    );
    const listsLeft = runs
      .slice(at, at + fitting.length)
      .filter(([each]) => each?.list === first?.list).length;
    const round =
      first?.list || isUnheaded ? (named ?? fitting.at(isUnheaded ? -1 : -listsLeft)) : undefined;
    if (round && (isUnheaded || (!named && fitting.length > listsLeft)))
      report.warn(TEXT.say('listGuessed'), first?.lines[0]);
    for (const entry of run) {
      const question = round?.get(numberOf(entry));
      if (!question || !giveAnswer(entry, question)) continue;
      round?.delete(numberOf(entry));
      used.add(entry);
    }
    const rest = run.filter((block) => !used.has(block));
    // No list of answers is looked for further back than this.
    waiting = [...waiting, new Map(rest.map((block) => [numberOf(block), block]))]
      .filter(({ size }) => size > 0)
      .slice(-100);
  }
  return withUnnumberedAnswers(
    blocks.filter((block) => !used.has(block)),
    report,
  );
}

function giveAnswer({ lines }: Block, question: Block): boolean {
  const [start, ...rest] = lines;
  const asked = question.lines.find(({ role }) => role === 'start')?.rest ?? '';
  if (!start) return false;
  // An entry may repeat its question.
  const repeats = asked.length > 8 && start.rest.startsWith(asked);
  const answer = repeats
    ? start.rest.slice(asked.length).replace(/^\s*[-–—:=→]?\s/, '')
    : start.rest;
  if (!repeats && asks(answer) && answer.split(' ').length > 4) return false;
  const told = rest.filter(({ role }) => role !== 'choice');
  const head = answer
    ? { ...start, rest: answer.replace(/^(correct )?answer ?: ?/i, '') }
    : told.shift();
  if (head === undefined) return true;
  const key = { ...head, role: 'key', rest: head.rest || head.text } as const;
  const end =
    question.lines.findLastIndex(({ role }) => role === 'choice') + 1 || question.lines.length;
  question.lines.splice(end, 0, ...(has(question, 'key') ? [] : [key]), ...told.slice(0, 100));
  return true;
}

/** Answers without numbers go by their order, and only if there is one for each question. */
function withUnnumberedAnswers(blocks: readonly Block[], report: ReadingReport): Block[] {
  let waiting: Block[] = [];
  return blocks.filter((block) => {
    const { lines, list } = block;
    if (
      list === 0 &&
      !has(block, 'key') &&
      (has(block, 'start') || has(block, 'choice') || lines.some(({ text }) => asks(text)))
    )
      waiting.push(block);
    if (list === 0 || has(block, 'start')) return true;
    const questions = waiting;
    waiting = [];
    if (questions.length !== lines.length) return true;
    report.warn(TEXT.say('listGuessed'), lines[0]);
    for (const [at, line] of lines.entries())
      questions[at]?.lines.push({
        ...line,
        role: 'key',
        rest: line.place === undefined ? line.rest : line.text,
      });
    return false;
  });
}
