import { type GIFTQuestion, type Numerical, parse, type TextFormat } from 'gift-pegjs';
import { type Contents, type Marked, markedTable } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { htmlToText } from './markup.ts';
import { categoryIn } from './moodle-xml.ts';

const CATEGORY = '$CATEGORY:';
// The start of a gap as Moodle's cloze questions write it, which teachers carry over: {1:MC:~a~=b}.
const CLOZE = /\{\d*:(?:MC|MULTICHOICE|SA|SHORTANSWER)\w*:/;
const ANSWERS = /\{\s*([=~][^{}]+|#\s*[-=\d][^{}]*|(T|F|TRUE|FALSE)\s*(#[^{}]*)?)\}/;
const SIGNS = new RegExp(`^\\$CATEGORY:|${CLOZE.source}|${ANSWERS.source}`, 'gm');
// The parser collapses white space, so in code these stand in for it meanwhile.
const CODE = /```.*?```|<pre\b.*?<\/pre>/gs;
const [SPACE, BREAK] = ['\ue000', '\ue001'];

/** For each line of the text, how many GIFT answers it has. */
export function giftSigns(start: string): number {
  return (start.match(SIGNS)?.length ?? 0) / (start.match(/\S.*/g)?.length ?? 1);
}

/** Each question is parsed alone, so that a slip in one costs no other. */
export function readGift(lines: readonly string[]): Contents {
  const blocks: { line: number; category: string; text: string }[] = [];
  let category = '';
  let [isInBraces, isInCode] = [false, false];
  let open: (typeof blocks)[number] | undefined;
  for (const [index, line] of lines.entries()) {
    const text = line.trim();
    if (text.startsWith(CATEGORY)) category = categoryIn(text.slice(CATEGORY.length));
    else if (open && isInCode) open.text += `\n${line}`;
    else if (text.startsWith('//')) continue;
    else if (text === '') open = isInBraces ? open : undefined;
    else if (!open || ((text.startsWith('::') || CLOZE.test(text)) && open.text.includes('{')))
      blocks.push((open = { line: index + 1, category, text }));
    else open.text += `\n${text}`;
    for (const [brace] of text.matchAll(/(?<!\\)[{}]/g)) isInBraces = brace === '{';
    for (const [mark] of text.matchAll(/```|<\/?pre\b/g)) isInCode = mark === '<pre' || !isInCode;
  }
  const questions = blocks.map(({ text, ...place }) => ({ ...place, ...partsOf(text) }));
  return { format: 'gift', tables: [markedTable(questions, 'text')] };
}

function partsOf(text: string): Omit<Marked, 'line'> {
  const gift = parsed(text);
  if (gift === undefined || gift.type === 'Category') return { fault: TEXT.say('brokenGift') };
  if (gift.type === 'Description' || gift.type === 'Essay' || gift.type === 'Matching')
    return { fault: TEXT.say('unplayableKind', gift.type.toLowerCase()) };
  const parts = { question: shown(gift.stem), explanation: shown(gift.globalFeedback) };
  if (gift.type === 'TF') return { ...parts, answer: gift.isTrue ? 'True' : 'False' };
  if (gift.type === 'Numerical') return { ...parts, kind: 'number', answer: numberIn(gift) };
  const scores = gift.choices.map(({ weight, isCorrect }) => weight ?? (isCorrect ? 100 : 0));
  const texts = gift.choices.map((choice) => shown(choice.text));
  const best = Math.max(1, ...scores);
  // Where no choice earns full marks alone, all that earn some are to be ticked.
  const answer = texts.filter((_, at) => (scores[at] ?? 0) >= (best < 100 ? 1 : best));
  return gift.type === 'MC'
    ? { ...parts, answer, choices: texts }
    : { ...parts, answer, kind: 'typed' };
}

function numberIn({ choices }: Numerical): string {
  const best = Array.isArray(choices)
    ? choices.find((c) => c.isCorrect && (c.weight ?? 100) === 100)?.text
    : choices;
  if (best === undefined) return '';
  const { numberLow: low = 0, numberHigh: high = 0 } = best;
  const { number = (low + high) / 2, range = (high - low) / 2 } = best;
  const rounded = (amount: number): number => Number(amount.toPrecision(12));
  return range > 0 ? `${rounded(number)}±${rounded(range)}` : String(number);
}

/** Moodle lets a colon stand bare, and any mark outside the braces. The parser wants them escaped. */
function parsed(text: string): GIFTQuestion | undefined {
  const escaped = text
    .replace(/^::.*?(?<!\\)::\s*/s, '')
    .replace(CLOZE, '{')
    .replace(/(?<!\\)~=(?=[^{]*\})/g, '=')
    .replace(CODE, (code) =>
      code
        .replace(/[ \t]/g, SPACE)
        .replaceAll('\n', BREAK)
        .replace(/(?<!\\)[{}]/g, '\\$&'),
    )
    .replace(/\\.|\{(?:\\.|[^\\{}])*\}|[:=~#]/gs, (part) => {
      if (part.length === 1) return `\\${part}`;
      return /^\{(?!\s*#)/.test(part) ? part.replace(/(?<!\\):/g, '\\:') : part;
    });
  try {
    return parse(escaped)[0];
  } catch {
    return undefined;
  }
}

function shown(text: TextFormat | null | undefined): string {
  if (!text) return '';
  const typed = text.text.replaceAll(SPACE, ' ').replaceAll(BREAK, '\n');
  return text.format === 'html' || text.format === 'moodle' ? htmlToText(typed) : typed;
}
