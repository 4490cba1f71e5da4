import { withoutRemark } from '../../columns/answer-key.ts';
import type { ReadingReport } from '../../report.ts';
import type { Marked } from '../../table.ts';
import { TEXT } from '../../text/index.ts';
import { type Block, has, stemOf, withRole } from './blocks.ts';
import { runsOn } from './choices.ts';
import { keyAmong, type Labels } from './key.ts';
import { asks, type Field, type Labelled, POINTS } from './labels.ts';
import { sourceOf } from './lines.ts';
import { markingOf } from './marks.ts';

const STATED_LEVEL = /^(?:[([](easy|medium|hard|facile|moyen|difficile)[)\]]:?\s+)?(.*)$/is;
// What is left of a title such as "Question 3: Multiple choice".
const STATED_KIND =
  /^(?:\([^()\n]{1,30}\)|(?:single|multiple)[- ](?:choice|select|answers?)|MCQ|short answer|fill.in.the.blanks?)\n+|^Question: /i;
const STATED_POINTS = new RegExp(
  `^(?=[([])${POINTS.source}[.:]?\\s*|\\s(?=[([])${POINTS.source}$`,
  'i',
);

const ACCEPTED = /^\(?(?:also |we'?ll |will )?(?:accept|or|ou)\b:? (.+)/i;
const VERDICT = /^(true|false|vrai|faux)[,.!:;] (.+)$/is;
// Trivia bots put # around the part of an answer that is enough.
const GIST = /(?<!\S)#(\w[^#]*)#(?!\w)/;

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
  const guessed = choices.length + keys.length === 0 ? takeAnswer(stem) : undefined;
  if (guessed) report.warn(TEXT.say('answerGuessed'), { line });
  // A picture between the choices and the key is the question's.
  if (after[0]?.text.startsWith('![') && after[0].line < (keys[0]?.line ?? 0))
    stem.push(...after.splice(0, 1));
  for (const each of after.slice(0, -1))
    if (after[0]?.role === 'text' && each.text.endsWith('?'))
      report.warn(TEXT.say('questionSwallowed'), sourceOf(each));
  const field = (name: Field): string => withRole(block, name)[0]?.rest ?? '';
  const [, level, asked = ''] = STATED_LEVEL.exec(joined(stem)) ?? [];
  const [stated = '', before, behind] = STATED_POINTS.exec(asked) ?? [];
  if (lacksALetter(block)) return { line, fault: TEXT.say('unletteredChoices') };
  const { remark, ...parts } =
    choices.length > 0
      ? chosen(choices, keys, counting, report)
      : written(guessed ? [guessed] : keys, after, report);
  const accepted = field('also') ? undefined : ACCEPTED.exec(remark ?? '')?.[1];
  const also = (accepted ?? field('also')).replace(/[,;.]? (but |do )?(not|don't|pas) .*/i, '');
  return {
    line,
    question: asked.replace(stated, '').replace(STATED_KIND, ''),
    ...parts,
    also: also.split(/ ?[;|] ?|, (?!\d)| \/ | or | ou /),
    explanation: [accepted ? '' : remark, joined(after)].filter(Boolean).join('\n'),
    category: field('category') || (block.list ? '' : block.heading),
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
  return answer.replace(/^(?:[=>→]|-+>|\[x\]) +/, '').replace(/^[([*_]([^()]*)[)\]*_]$/, '$1');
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

/** Whether a lettered line was left beside the choices, as D is after A and B, or C beside A. */
function lacksALetter({ lines }: Block): boolean {
  const end = lines.findIndex(({ role }) => role === 'key' || role === 'explanation');
  const lettered = lines
    .slice(1, end < 0 ? undefined : end)
    .filter(({ label, place = 0, text }) => label === 'letter' && place < 10 && !asks(text));
  const isInColumns = lettered.some(({ text }) => /(\t|\s\s)[c-j][.)] /i.test(text));
  return lettered.length > 1 && (isInColumns || lettered.some(({ role }) => role === 'text'));
}

/** An answer to type. The lines that it wraps onto are taken out of `after`. */
function written([key, ...others]: Labelled[], after: Labelled[], report: ReadingReport): Answered {
  if (!key) return {};
  let { rest: whole, line } = key;
  while (after[0]?.line === line + 1 && runsOn(whole, after[0]))
    [whole, line] = [`${whole} ${after.shift()?.text}`, line + 1];
  // A short answer above a sentence is whole.
  const [next] = after;
  const isWhole = /[.!?)]$/.test(whole) || (whole.length < 40 && /[.!?)]$/.test(next?.text ?? ''));
  if (next?.role === 'text' && next.line === line + 1 && !isWhole)
    report.warn(TEXT.say('answerCut'), { line });
  if (others.length > 0) report.warn(TEXT.say('allAreRight'), { line });
  const [stated = '', remark] = VERDICT.exec(whole)?.slice(1) ?? withoutRemark(whole);
  const answer = stated.replace(/^([^.]*)\.$/, '$1');
  const [, gist] = GIST.exec(answer) ?? [];
  const either = /^\p{L}[^/]{2,}( \/ \p{L}[^/]{2,})+$/u.test(answer) ? answer.split(' / ') : [];
  const also = [gist ?? [], either, others.map(({ rest }) => rest)].flat();
  return { answer: [answer.replace(GIST, '$1'), ...also], remark };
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
  const isLettered = choice?.place !== undefined && keys[0]?.label !== '^';
  const by = isLettered ? 'letter' : choice?.number ? 'number' : 'nothing';
  // Beside a key line, the star of "char*" is no mark unless they agree.
  const unmarked = markingOf(choices, ['tick', 'word']);
  const found = keys.map(({ rest }) => keyAmong(rest, unmarked.texts, { by, ...counting }));
  const rights = keys.map(({ rest }) => rest);
  const isNamed = (right: string): boolean =>
    /^[a-j\d]$/i.test(right) || unmarked.texts.includes(right);
  if (choice?.label === 'named' && !rights.some(isNamed))
    return { answer: rights, choices: [...rights, ...unmarked.texts] };
  const [key] = found;
  const places = found.flatMap((each) => ('places' in each ? each.places : []));
  const fault = found.find((each) => 'fault' in each);
  // Beside a ticked box, an answer line may only explain.
  if (marking.by === 'tick' && found.every((each) => 'fault' in each && each.isNoChoice))
    return { ...texts(marking.places, marking.texts), remark: rights.join('\n') };
  if (fault || !key || 'fault' in key) return { fault: fault?.fault };
  const agrees = String(places.toSorted((a, b) => a - b)) === String(marking.places);
  const isDenied = !agrees && unmarked.by && unmarked.by !== 'bold';
  if (isDenied || keys.some(({ label }) => label !== keys[0]?.label))
    return { fault: TEXT.say('keysDisagree') };
  if (key.isCounted) report.warn(TEXT.say('keysCounted', counting.first), sourceOf(keys[0]));
  const isMark = agrees && !choices.some(({ rest }) => rights.includes(rest));
  return { ...texts(places, isMark ? marking.texts : unmarked.texts), remark: key.remark };
}
