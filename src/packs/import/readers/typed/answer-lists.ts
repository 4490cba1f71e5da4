import type { ReadingReport } from '../../report.ts';
import { TEXT } from '../../text/index.ts';
import { type Block, has, isAnswered, MOST_ROUNDS, namesRound, numberOf } from './blocks.ts';
import { asks } from './labels.ts';
import { sourceOf } from './lines.ts';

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
    // With no heading, only its shape tells a list of answers from the next round.
    const last = [...(waiting.at(-1)?.values() ?? [])];
    const isUnheaded =
      last.length === run.length &&
      first?.heading === last.at(-1)?.heading &&
      run.every(isBare) &&
      last.every((each) => !has(each, 'key') && !isBare(each));
    const named = fitting.find((each) =>
      namesRound(first?.heading ?? '', each.get(first && numberOf(first))?.heading ?? ''),
    );
    const listsLeft = runs
      .slice(at, at + fitting.length)
      .filter(([each]) => each?.list === first?.list).length;
    const round =
      first?.list || isUnheaded ? (named ?? fitting.at(isUnheaded ? -1 : -listsLeft)) : undefined;
    for (const entry of run) {
      const question = round?.get(numberOf(entry));
      if (!question || !giveAnswer(entry, question)) continue;
      round?.delete(numberOf(entry));
      used.add(entry);
    }
    const rest = run.filter((block) => !used.has(block));
    // One answer too few or too many may have shifted all that follow it.
    const isUneven = rest.some(isBare) || ![...(round?.values() ?? [])].every(isAnswered);
    if (round && (isUnheaded || isUneven || (!named && fitting.length > listsLeft)))
      report.warn(TEXT.say('listGuessed'), sourceOf(first?.lines[0]));
    waiting = [...waiting, new Map(rest.map((block) => [numberOf(block), block]))]
      .filter(({ size }) => size > 0)
      .slice(-MOST_ROUNDS);
  }
  const left = blocks.filter((block) => !used.has(block));
  return withUnnumberedAnswers(left, report);
}

function isBare(block: Block): boolean {
  return !has(block, 'key') && !has(block, 'choice') && !block.lines.some(({ text }) => asks(text));
}

function giveAnswer({ lines }: Block, question: Block): boolean {
  const [start, ...rest] = lines;
  const asked = question.lines.find(({ role }) => role === 'start')?.rest ?? '';
  if (!start) return false;
  // An entry may repeat its question.
  const repeats = start.rest.startsWith(asked.length > 8 ? asked : `${asked} — `);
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
    if (list === 0 && !has(block, 'key') && (has(block, 'start') || !isBare(block)))
      waiting.push(block);
    if (list === 0 || has(block, 'start')) return true;
    const questions = waiting;
    waiting = [];
    if (questions.length !== lines.length) return true;
    report.warn(TEXT.say('listGuessed'), sourceOf(lines[0]));
    for (const [at, line] of lines.entries()) {
      const rest = line.place === undefined ? line.rest : line.text;
      questions[at]?.lines.push({ ...line, role: 'key', rest });
    }
    return false;
  });
}
