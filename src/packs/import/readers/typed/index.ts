import { withoutRemark } from '../../columns/answer-key.ts';
import { ReadingReport } from '../../report.ts';
import { type Contents, type Marked, markedTable } from '../../table.ts';
import { TEXT } from '../../text/index.ts';
import { type Block, blocksIn, has, withListedAnswers } from './blocks.ts';
import { settled } from './choices.ts';
import { keyAmong, type Labels } from './key.ts';
import { asks, type Field, type Labelled, labelled, POINTS } from './labels.ts';
import { linesIn } from './lines.ts';
import { markingOf } from './marks.ts';

// A quiz typed as text or Markdown, Aiken and OpenTriviaQA among them. Each step has its file:
// lines as they show, their labels, the choices among them, a block for each question, and its key.

const PASSAGE =
  /\b(passage|scenario|extract|excerpt|context|read the (text|following)|lisez|texte suivant)\b/i;
const STATED_POINTS = new RegExp(
  `^(?=[([])${POINTS.source}[.:]?\\s*|\\s(?=[([])${POINTS.source}$`,
  'i',
);

/** For each line of the text, how many questions it answers, and how many it numbers or letters. */
export function typedSigns(
  source: readonly string[],
): Record<'answered' | 'labelled' | 'asked', number> {
  const blocks = withListedAnswers(blocksOf(source), new ReadingReport());
  const lines = Math.max(1, blocks.flatMap((block) => block.lines).length);
  const perLine = (test: (block: Block) => unknown): number => blocks.filter(test).length / lines;
  return {
    answered: perLine((block) => has(block, 'key') || markingOf(withRole(block, 'choice')).by),
    labelled: perLine(
      (block) => has(block, 'start') || block.lines.some(({ place }) => place === 1),
    ),
    asked: perLine(isQuestion),
  };
}

export function readTyped(source: readonly string[], report: ReadingReport): Contents {
  const blocks = withListedAnswers(blocksOf(source), report);
  const asked = withTextPlaced(blocks, report);
  const first = asked.some(
    (block) =>
      withRole(block, 'key')[0]?.rest === '0' &&
      !withRole(block, 'choice').every(({ rest }) => /\d/.test(rest)),
  )
    ? 0
    : 1;
  const questions = asked.map((block) => questionIn(block, first, report));
  return { format: 'typed', tables: [markedTable(questions, 'text')] };
}

function blocksOf(source: readonly string[]): Block[] {
  return blocksIn(settled(labelled(linesIn(source))));
}

function withRole({ lines }: Block, role: Labelled['role']): Labelled[] {
  return lines.filter((line) => line.role === role);
}

function isQuestion(block: Block): boolean {
  return (
    has(block, 'start') ||
    has(block, 'key') ||
    block.lines.some(({ text, place }) => asks(text) || place === 1)
  );
}

/** Text between two questions explains the first, is context for the second, or is left out. */
function withTextPlaced(blocks: readonly Block[], report: ReadingReport): Block[] {
  const questions: Block[] = [];
  const between: Labelled[][] = [[]];
  for (const [at, block] of blocks.entries()) {
    const { lines } = block;
    const isAnswerable =
      has(block, 'start') || has(block, 'key') || markingOf(withRole(block, 'choice')).by;
    const isPreamble =
      questions.length === 0 &&
      blocks[at + 1]?.lines[0]?.role === 'start' &&
      !lines.some(({ place }) => place === 1);
    if (!isAnswerable && (isPreamble || !isQuestion(block))) {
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
    if (isPassage || above?.heading !== below?.heading) passage = [];
    if (below && isPassage && text.some((line) => /\bquestions\b/i.test(line.text))) passage = text;
    const context = below && (isPassage || eachHasContext) ? text : passage;
    if (context.length > 0 && below) {
      below.lines = [
        ...context.map((line) => ({ ...line, role: 'text' as const })),
        ...below.lines,
      ];
      report.note(TEXT.say('contextKept'), context[0]);
    }
    if (!first || context === text) continue;
    const rule = text.findIndex(({ gap }) => gap === 'rule');
    const isFarewell = !below && at > 1 && between[at - 1]?.length === 0;
    const told = above && !isFarewell ? text.slice(0, rule < 0 ? undefined : rule) : [];
    for (const line of told) above?.lines.push(line);
    if (told.length < text.length) report.note(TEXT.say('strayText'), text[told.length]);
  }
  return withoutPreamble(questions, report);
}

/** A paragraph above the first question alone introduces the quiz. */
function withoutPreamble(questions: Block[], report: ReadingReport): Block[] {
  const lastParagraph = (block: Block): number =>
    stemOf(block).findLastIndex(
      ({ gap, isCode }, at, stem) => gap !== 'none' && !isCode && !stem[at - 1]?.isCode,
    );
  const [first, ...others] = questions;
  if (
    !first ||
    has(first, 'start') ||
    others.length === 0 ||
    others.some((each) => lastParagraph(each) > 0)
  )
    return questions;
  const preamble = first.lines.slice(0, Math.max(0, lastParagraph(first)));
  if (!preamble.some(({ text }) => /quiz|questions|answers?\b|\btest\b|name ?:/i.test(text)))
    return questions;
  report.note(TEXT.say('strayText'), first.lines.splice(0, preamble.length)[0]);
  return questions;
}

function stemOf({ lines }: Block): Labelled[] {
  const end = lines.findIndex(({ role }) => ['choice', 'key', 'explanation'].includes(role));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'start');
}

function questionIn(block: Block, first: Labels['first'], report: ReadingReport): Marked {
  const { line } = block.lines.find(({ role }) => role === 'start') ??
    block.lines[0] ?? { line: 1 };
  const stem = stemOf(block);
  const choices = withRole(block, 'choice');
  const keys = withRole(block, 'key');
  const after = block.lines.filter(
    (each) => each.role === 'explanation' || (each.role === 'text' && !stem.includes(each)),
  );
  if (choices.length === 0 && keys.length === 0) {
    const guessed = takeAnswer(stem);
    if (guessed !== undefined) keys.push(guessed);
    if (guessed !== undefined) report.warn(TEXT.say('answerGuessed'), { line });
  }
  const field = (name: Field): string => withRole(block, name)[0]?.rest ?? '';
  const asked = joined(stem);
  const [stated = '', before, behind] = STATED_POINTS.exec(asked) ?? [];
  if (lacksALetter(block)) return { line, fault: TEXT.say('unletteredChoices') };
  const { remark, ...parts } =
    choices.length > 0 ? chosen(choices, keys, first, report) : written(keys);
  const also = [
    field('also'),
    /^\(?(?:also |we'?ll |will )?(?:accept|or|ou)\b:? (.+)/i.exec(remark ?? '')?.[1],
  ].filter(Boolean);
  return {
    line,
    question: asked.replace(stated, ''),
    ...parts,
    also: also.flatMap((each = '') => each.split(/ ?[;|] ?|, (?!\d)| \/ | or | ou /)),
    explanation: [also.length > 0 && !field('also') ? '' : remark, joined(after)]
      .filter(Boolean)
      .join('\n'),
    category: field('category') || block.heading,
    difficulty: field('difficulty'),
    points: field('points') || (before ?? behind),
    image: field('image'),
  };
}

/** With no label on it, the answer is the one line under the question, or what follows its "?". */
function takeAnswer(stem: Labelled[]): Labelled | undefined {
  const [above, last] = [stem.at(-2), stem.at(-1)];
  if (!last || last.text.endsWith('?') || last.isCode) return undefined;
  const shown = last.role === 'start' || last.place === undefined ? last.rest : last.text;
  if (above && !asks(last.text) && (asks(above.text) || (above.role === 'start' && above.rest)))
    return stem.pop() && { ...last, rest: shown };
  const [, asked, answer] =
    /^(.*\?)\s+(?:[-–—=:→>]+ )?(.+)$/s.exec(shown) ??
    /^(.+) (?:[-–—→]|[-=]>) (.+)$/s.exec(shown) ??
    [];
  if (!asked || !answer) return undefined;
  stem.splice(-1, 1, { ...last, text: asked, rest: asked });
  return { ...last, rest: answer.replace(/^[([](.*)[)\]]$/, '$1') };
}

/** Paragraphs stay apart, and lines keep their indentation against each other. */
function joined(lines: readonly Labelled[]): string {
  const prose = lines.filter(({ role, isCode }) => role === 'text' && !isCode);
  const margin = prose.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return lines
    .map(({ role, text, rest, gap, indent, isCode }, at) => {
      const shown = role === 'text' ? ' '.repeat(isCode ? 0 : indent - margin) + text : rest;
      return (gap === 'none' || isCode || lines[at - 1]?.isCode ? '\n' : '\n\n') + shown;
    })
    .join('')
    .trim();
}

type Answered = Pick<Marked, 'answer' | 'choices' | 'fault'> & { remark?: string };

/** Whether a lettered line was left beside the choices, as D is after A and B. */
function lacksALetter({ lines }: Block): boolean {
  const end = lines.findIndex(({ role }) => role === 'key' || role === 'explanation');
  const lettered = lines
    .slice(1, end < 0 ? undefined : end)
    .filter(({ label, place = 0, text }) => label === 'letter' && place < 10 && !asks(text));
  return lettered.length > 1 && lettered.some(({ role }) => role === 'text');
}

function written(keys: readonly Labelled[]): Answered {
  const [answer, remark] = withoutRemark(keys[0]?.rest ?? '');
  const others = keys.slice(1).map(({ rest }) => rest);
  return { answer: [/^[^.]*\.$/.test(answer) ? answer.slice(0, -1) : answer, ...others], remark };
}

function chosen(
  choices: readonly Labelled[],
  keys: readonly Labelled[],
  first: Labels['first'],
  report: ReadingReport,
): Answered {
  const marking = markingOf(choices);
  const [choice] = choices;
  const texts = (places: readonly number[], all: readonly string[]): Answered => ({
    answer: places.map((place) => all[place] ?? ''),
    choices: all,
  });
  if (keys.length === 0) {
    if (marking.by === 'bold') report.note(TEXT.say('boldIsRight'));
    return marking.by ? texts(marking.places, marking.texts) : { fault: TEXT.say('noKey') };
  }
  const by =
    choice?.place !== undefined && keys[0]?.label !== '^'
      ? 'letter'
      : choice?.number
        ? 'number'
        : 'nothing';
  // Beside a key line, the star of "char*" is no mark unless they agree.
  const unmarked = markingOf(choices, ['tick', 'word']);
  const found = keys.map(({ rest }) => keyAmong(rest, unmarked.texts, { by, first }));
  const rights = keys.map(({ rest }) => rest);
  if (
    choice?.label === 'named' &&
    !rights.some((each) => /^[a-j\d]$/i.test(each) || unmarked.texts.includes(each))
  )
    return { answer: rights, choices: [...rights, ...unmarked.texts] };
  const [key] = found;
  const places = found.flatMap((each) => ('places' in each ? each.places : []));
  const fault = found.find((each) => 'fault' in each);
  if (fault || !key || 'fault' in key) return { ...fault };
  const agrees = String(places.toSorted((a, b) => a - b)) === String(marking.places);
  if (!agrees && unmarked.by && unmarked.by !== 'bold') return { fault: TEXT.say('keysDisagree') };
  if (key.isCounted) report.warn(TEXT.say('keysCounted', first), keys[0]);
  return {
    ...texts(
      places,
      agrees && !choices.some(({ rest }) => rights.includes(rest)) ? marking.texts : unmarked.texts,
    ),
    remark: key.remark,
  };
}
