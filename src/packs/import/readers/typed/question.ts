import { withoutRemark } from '../../columns/answer-key.ts';
import type { ReadingReport } from '../../report.ts';
import type { Marked } from '../../table.ts';
import { TEXT } from '../../text/index.ts';
import { type Block, has, stemOf, withRole } from './blocks.ts';
import { keyAmong, type Labels } from './key.ts';
import { asks, type Field, type Labelled, POINTS } from './labels.ts';
import { sourceOf } from './lines.ts';
import { markingOf } from './marks.ts';

const STATED_LEVEL = /^(?:[([](easy|medium|hard|facile|moyen|difficile)[)\]]:?\s+)?(.*)$/is;
// What is left of a title such as "Question 3: Multiple choice".
const STATED_KIND =
  /^(?:\([^()\n]{1,30}\)|(?:single|multiple)[- ](?:choice|select|answers?)|MCQ|short answer|fill.in.the.blanks?)\n+/i;
const STATED_POINTS = new RegExp(
  `^(?=[([])${POINTS.source}[.:]?\\s*|\\s(?=[([])${POINTS.source}$`,
  'i',
);

type Counting = Omit<Labels, 'by'>;

/** A key of 3 beside choices that are words shows what it means beside those that are numbers. */
export function countingIn(questions: readonly Block[]): Counting {
  const keyOf = (block: Block): string => withRole(block, 'key')[0]?.rest ?? '';
  const keyed = questions.filter((block) => has(block, 'choice') && has(block, 'key'));
  const worded = keyed.filter((block) =>
    withRole(block, 'choice').some(({ rest }) => !/\d/.test(rest)),
  );
  return {
    first: worded.some((block) => keyOf(block) === '0') ? 0 : 1,
    areCounted: worded.length > 0 && keyed.every((block) => /^\d$/.test(keyOf(block))),
  };
}

export function questionIn(block: Block, counting: Counting, report: ReadingReport): Marked {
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
  for (const each of after.slice(0, -1))
    if (after[0]?.role === 'text' && each.text.endsWith('?'))
      report.warn(TEXT.say('questionSwallowed'), sourceOf(each));
  const field = (name: Field): string => withRole(block, name)[0]?.rest ?? '';
  const [, level, asked = ''] = STATED_LEVEL.exec(joined(stem)) ?? [];
  const [stated = '', before, behind] = STATED_POINTS.exec(asked) ?? [];
  if (lacksALetter(block)) return { line, fault: TEXT.say('unletteredChoices') };
  const { remark, ...parts } =
    choices.length > 0 ? chosen(choices, keys, counting, report) : written(keys);
  const also = [
    field('also'),
    /^\(?(?:also |we'?ll |will )?(?:accept|or|ou)\b:? (.+)/i.exec(remark ?? '')?.[1],
  ].filter(Boolean);
  return {
    line,
    question: asked.replace(stated, '').replace(STATED_KIND, ''),
    ...parts,
    also: also.flatMap((each = '') => each.split(/ ?[;|] ?|, (?!\d)| \/ | or | ou /)),
    explanation: [also.length > 0 && !field('also') ? '' : remark, joined(after)]
      .filter(Boolean)
      .join('\n'),
    category: field('category') || block.heading,
    difficulty: field('difficulty') || level,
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
    return stem.pop() && { ...last, rest: unwrapped(shown) };
  const [, asked, answer] =
    /^(.*\?)\s+(?:[-–—=:→>]+ )?(.+)$/s.exec(shown) ??
    /^(.+) (?:[-–—→]|[-=]>) (.+)$/s.exec(shown) ??
    /^(.+[.:]) ([([].+[)\]]|\*.+\*|true|false|vrai|faux)$/is.exec(shown) ??
    (last.bold && shown.endsWith(last.bold)
      ? ['', shown.slice(0, -last.bold.length), last.bold]
      : []);
  if (!asked || !answer) return undefined;
  stem.splice(-1, 1, { ...last, text: asked, rest: asked });
  return { ...last, rest: unwrapped(answer) };
}

function unwrapped(answer: string): string {
  return answer.replace(/^(?:[=>→]|-+>) +/, '').replace(/^[([*_]([^()]*)[)\]*_]$/, '$1');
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
  counting: Counting,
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
  const found = keys.map(({ rest }) => keyAmong(rest, unmarked.texts, { by, ...counting }));
  const rights = keys.map(({ rest }) => rest);
  if (
    choice?.label === 'named' &&
    !rights.some((each) => /^[a-j\d]$/i.test(each) || unmarked.texts.includes(each))
  )
    return { answer: rights, choices: [...rights, ...unmarked.texts] };
  const [key] = found;
  const places = found.flatMap((each) => ('places' in each ? each.places : []));
  const fault = found.find((each) => 'fault' in each);
  // Beside a ticked box, an answer line may only explain.
  if (marking.by === 'tick' && found.every((each) => 'fault' in each && each.isNoChoice))
    return { ...texts(marking.places, marking.texts), remark: rights.join('\n') };
  if (fault || !key || 'fault' in key) return { fault: fault?.fault };
  const agrees = String(places.toSorted((a, b) => a - b)) === String(marking.places);
  if (!agrees && unmarked.by && unmarked.by !== 'bold') return { fault: TEXT.say('keysDisagree') };
  if (key.isCounted) report.warn(TEXT.say('keysCounted', counting.first), sourceOf(keys[0]));
  return {
    ...texts(
      places,
      agrees && !choices.some(({ rest }) => rights.includes(rest)) ? marking.texts : unmarked.texts,
    ),
    remark: key.remark,
  };
}
