import type { ReadingReport } from '../../report.ts';
import { TEXT } from '../../text/index.ts';
import { type Block, has, isAnswered, isQuestion, numberOf, stemOf, withRole } from './blocks.ts';
import type { Labelled } from './labels.ts';
import { sourceOf } from './lines.ts';

const PASSAGE =
  /\b(passage|scenario|extract|excerpt|context|refer to|read the (text|following)|lisez|texte suivant)\b/i;

/** Text between two questions explains the first, is context for the second, or is left out. */
export function withTextPlaced(blocks: readonly Block[], report: ReadingReport): Block[] {
  const questions: Block[] = [];
  const between: Labelled[][] = [[]];
  for (const [at, block] of blocks.entries()) {
    const { lines } = block;
    const isPreamble =
      questions.length === 0 &&
      blocks[at + 1]?.lines[0]?.role === 'start' &&
      !lines.some(({ place }) => place === 1);
    if (!has(block, 'start') && !isAnswered(block) && (isPreamble || !isQuestion(block))) {
      // After a heading, it can't belong to the question above.
      for (const line of lines)
        between.at(-1)?.push(line === lines[0] ? { ...line, gap: 'rule' } : line);
      continue;
    }
    const end = lines.findLastIndex(({ role }) => role !== 'text');
    const isOpen = ['explanation', 'start', undefined].includes(lines[end]?.role);
    const cut = lines.findIndex(
      ({ gap }, index) => end >= 0 && index > end && (isOpen ? gap === 'rule' : gap !== 'none'),
    );
    questions.push(block);
    between.push(cut < 0 ? [] : lines.splice(cut));
  }

  const eachHasContext =
    questions.length > 1 && between.every((text, at) => text.length > 0 === at < questions.length);
  let passage: Labelled[] = [];
  for (const [at, text] of between.entries()) {
    const [above, below] = [questions[at - 1], questions[at]];
    const [first] = text;
    const isPassage = text.some((line) => PASSAGE.test(line.text));
    const [, last] = /\bquestions \d+\D{1,9}(\d+)/i.exec(passage[0]?.text ?? '') ?? [];
    const isOver = below && (numberOf(below) ?? 0) > Number(last);
    if (isPassage || isOver || above?.heading !== below?.heading) passage = [];
    if (below && isPassage && text.some((line) => /\bquestions\b/i.test(line.text))) passage = text;
    const leadsOn =
      between.at(-1)?.length === 0 && above && below && introduces(text, above, below);
    const context = below && (isPassage || eachHasContext || leadsOn) ? text : passage;
    if (context.length > 0 && below) {
      const kept = context.map((line) => ({ ...line, role: 'text' as const }));
      below.lines = [...kept, ...below.lines];
      report.note(TEXT.say('contextKept'), sourceOf(context[0]), leadsOn && !isPassage);
    }
    if (!first || context === text) continue;
    const rule = text.findIndex(({ gap }) => gap === 'rule');
    const isFarewell = !below && at > 1 && between[at - 1]?.length === 0;
    const told = above && !isFarewell ? text.slice(0, rule < 0 ? undefined : rule) : [];
    for (const line of told) above?.lines.push(line);
    if (told.length < text.length) report.note(TEXT.say('strayText'), sourceOf(text[told.length]));
  }
  return withoutPreamble(questions, report);
}

/** An explanation would name a choice or the answer, and stand before any rule or heading. */
function introduces(text: readonly Labelled[], above: Block, below: Block): boolean {
  const said = text.map((line) => line.text.toLowerCase()).join(' ');
  const answers = [...withRole(above, 'choice'), ...withRole(above, 'key')];
  const explains = answers.some(({ rest }) => rest.length > 2 && said.includes(rest.toLowerCase()));
  const isApart =
    above.heading !== below.heading || below.lines[0]?.gap === 'rule' || below.lines[0]?.isHeading;
  return said.endsWith('.') && !explains && !isApart && !/correct|because|answer|:/.test(said);
}

/** A paragraph above the first question alone introduces the quiz. */
function withoutPreamble(questions: Block[], report: ReadingReport): Block[] {
  const lastParagraph = (block: Block): number =>
    stemOf(block).findLastIndex(
      ({ gap, isCode }, at, stem) => gap !== 'none' && !isCode && !stem[at - 1]?.isCode,
    );
  const [first, ...others] = questions;
  const isAlone = others.length > 0 && others.every((each) => lastParagraph(each) <= 0);
  if (!first || has(first, 'start') || !isAlone) return questions;
  const preamble = first.lines.slice(0, Math.max(0, lastParagraph(first)));
  if (!preamble.some(({ text }) => /quiz|questions|answers?\b|\btest\b|name ?:/i.test(text)))
    return questions;
  report.note(TEXT.say('strayText'), sourceOf(first.lines.splice(0, preamble.length)[0]));
  return questions;
}
