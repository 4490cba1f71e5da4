import { share } from '../../cells.ts';
import type { ReadingReport } from '../../report.ts';
import { TEXT } from '../../text/index.ts';
import { asks, type Labelled } from './labels.ts';
import { runFrom } from './lines.ts';
import { isMarked, markingOf } from './marks.ts';

const MOST_WRAPPED_LINES = 4;
const MOST_PLAIN_CHOICES = 26;
// A letter or a number, alone or after a word for "answer" in any language.
const BARE_KEY = /^(?:[^:\d]{2,25}: ?(?=\D)|\W*answer )?\(?([a-j]|\d)[.)]?$/i;
// "Q: …" and "A: …", with no B.
const REPLY = /^[AR] ?\d{0,3} ?:|^A\d+[.)]/;
const FEEDBACK = /^(\.\.\. +(?=[^\s\p{Ll}])|(Inc|C)orrect[.!] )/u;
const TITLE = /^(\S+ ){0,5}\S*[^\s.?!,]$/;

/** Settles what a line's label leaves open, by its neighbours: above all, which lines are choices. */
export function settled(all: readonly Labelled[], report: ReadingReport): Labelled[] {
  const lines = withKeysFilled(withLetteredChoices(withoutFeedback(all, report)));
  for (let at = 0; at < lines.length;)
    at += markList(lines, at) || markPlainChoices(lines, at) || 1;
  let last: Labelled | undefined;
  for (const [at, line] of lines.entries()) {
    line.role = roleOf(line, lines, at, last);
    if (line.role === 'start') last = line;
    else if (line.role === 'heading' || line.role === 'answers') last = undefined;
  }
  return lines;
}

/** What a player is told after each pick would give the answer away. */
function withoutFeedback(all: readonly Labelled[], report: ReadingReport): Labelled[] {
  let isFeedback = false;
  return all.filter(({ text, line }, at) => {
    const { place, role, text: above = '' } = all[at - 1] ?? {};
    const isUnder = place !== undefined || (role === 'start' && asks(above) && text[0] === '.');
    isFeedback = isFeedback ? /^(\.\.\. |[+-]\s\s)/.test(text) : isUnder && FEEDBACK.test(text);
    if (isFeedback) report.warn(TEXT.say('feedbackLeft'), { line });
    return !isFeedback;
  });
}

/** Whether a line is the rest of a sentence that the text above it breaks off. */
export function runsOn(above: string, { role, gap, label, text }: Labelled): boolean {
  const breaksOff = /(,|\w (and|or|of|the|to|et|de|du))$/.test(above);
  const goesOn = /^\p{Ll}\S/u.test(text) && /(\S+ ){3}\S*[^.!?]$/.test(above.slice(-200));
  return role === 'text' && gap === 'none' && !label && !asks(text) && (breaksOff || goesOn);
}

/** A run from A on. A choice takes the lines that it wraps onto, and any code under it. */
function withLetteredChoices(all: readonly Labelled[]): Labelled[] {
  const lines: Labelled[] = [];
  for (let at = 0, first = all[0]; first !== undefined; first = all[at]) {
    const run: Labelled[] = [];
    let end = at;
    for (let choice = all[at]; choice?.place === run.length; choice = all[end]) {
      if (choice.rest && choice.label !== first.label) break;
      // "C. D. Howe was?" is no third choice where new ones start under it.
      if (run.length > 1 && asks(choice.text) && all[end + 1]?.place === 0) break;
      const more = restOf(choice, all.slice(end + 1, end + 2 + MOST_WRAPPED_LINES), run);
      const rest = [choice.rest, ...more.map(({ text }) => text)].filter(Boolean).join('\n');
      run.push({ ...choice, role: 'choice', rest });
      end += 1 + more.length;
    }
    const { text } = first;
    const isReply = REPLY.test(text) || (/^A[.)] /.test(text) && lines.at(-1)?.text[0] === 'Q');
    const reply = { role: 'key', label: 'a', rest: text.replace(/^.*?[:.)]\s*/, '') } as const;
    lines.push(...(run.length > 1 ? run : [isReply ? { ...first, ...reply } : first]));
    at = run.length > 1 ? end : at + 1;
  }
  return lines;
}

/** Which of the lines under a choice are part of it. */
function restOf(choice: Labelled, under: Labelled[], earlier: readonly Labelled[]): Labelled[] {
  const isPlain = ({ role, label, text }: Labelled): boolean =>
    role === 'text' && label !== 'letter' && !asks(text);
  const plain = runFrom(under, 0, isPlain);
  const next = under.findIndex(({ place }) => place === earlier.length + 1);
  if (next >= 0 && next <= plain.length) return under.slice(0, next);
  const hasCode = !choice.rest || earlier.some(({ rest }) => rest.includes('```'));
  return runFrom(plain, 0, (line, at) => {
    const isIndented = line.indent > choice.indent;
    if (line.isCode) return isIndented || hasCode;
    if ([choice, ...earlier].some(({ rest }) => rest === line.text)) return false;
    const isTouching = line.gap === 'none' && !line.label && !BARE_KEY.test(line.text);
    return isTouching && (isIndented || runsOn(under[at - 1]?.text ?? choice.rest, line));
  });
}

/** "Answer:" alone on its line has its answer under it. A letter alone under choices is one too. */
function withKeysFilled(all: readonly Labelled[]): Labelled[] {
  return all.filter((line, at) => {
    const [above, below] = [all[at - 1], all[at + 1]];
    if (line.role === 'text' && above?.role === 'choice' && !line.isCode) {
      const repeats = all
        .slice(Math.max(0, at - 10), at)
        .some((each) => each.role === 'choice' && [each.text, each.rest].includes(line.text));
      const key = repeats ? line.text : BARE_KEY.exec(line.text)?.[1];
      if (key) Object.assign(line, { role: 'key', rest: key });
    }
    // A question may itself start with "Answer:" or "Type:".
    const mayAsk = line.role === 'key' ? asks(line.text) : (above?.role ?? 'key') === 'key';
    const isLabelled = ['key', 'hint', 'category', 'image', 'also'].includes(line.role);
    if (isLabelled && mayAsk && line.rest && below?.place === 0)
      Object.assign(line, { role: 'text', rest: line.text, label: '' });
    const isInside = line.gap === 'none' || (above?.role === 'choice' && below?.label === 'letter');
    const isBare =
      line.role === 'answers' ? !line.isHeading && isInside : line.role === 'key' && !line.rest;
    if (!isBare || below === undefined) return true;
    if (below.role === 'start' && below.number === 1) line.role = 'answers';
    if (below.role !== 'text' && below.role !== 'heading')
      return below.role !== 'key' && below.role !== 'choice';
    const isItem = /^[-*+•]$/.test(below.label);
    const isListed = (each: Labelled): boolean =>
      each === below || ((isItem || below.label === 'letter') && each.label === below.label);
    for (const each of runFrom(all, at + 1, isListed))
      Object.assign(each, { role: 'key', rest: isItem ? each.rest : each.text, label: line.label });
    return false;
  });
}

function isBullet({ role, label, place }: Labelled): boolean {
  return role === 'text' && label !== '' && place === undefined;
}

/** Whether a bullet that asks something is a choice of the line above, and not a question itself. */
function opensAList(above: Labelled | undefined, bullet: Labelled): boolean {
  if (!above || above.text[0] === bullet.text[0]) return false;
  const isProse = above.role === 'text' && !above.isHeading && !above.label;
  return isProse || ['start', 'explanation'].includes(above.role) || asks(above.text);
}

/** Gives how many lines it has settled. */
function markList(lines: Labelled[], from: number): number {
  const [above, first] = [lines[from - 1], lines[from]];
  if (first && isBullet(first) && first.text.endsWith('?') && !opensAList(above, first))
    Object.assign(first, { role: 'start', label: 'Q' });
  if (!above || !first) return 0;
  const run = isBullet(first)
    ? bulletsAt(lines, from, first)
    : numbersAt(lines, from, first, above);
  if (run.length < 2) return 0;
  for (const line of run) line.role = 'choice';
  return run.length;
}

function bulletsAt(lines: Labelled[], from: number, first: Labelled): Labelled[] {
  return runFrom(lines, from, (line, at) => {
    if (!isBullet(line) || (line.indent < first.indent && asks(line.text))) return false;
    // Markdown puts a choice's code under its box.
    if (lines[from + at + 1]?.isCode && /\[[ x]\]/i.test(first.text))
      line.rest += `\n${lines.splice(from + at + 1, 1)[0]?.text}`;
    return true;
  });
}

/** Numbers from 1 inside a question, where something shows that they are not questions. */
function numbersAt(lines: Labelled[], from: number, first: Labelled, above: Labelled): Labelled[] {
  const run = runFrom(lines, from, (line, at) => {
    const isAlike = line.label === first.label && Math.abs(line.indent - first.indent) < 2;
    const isNext = line.number === at + 1 && lines[from + at + 1]?.number !== 1;
    const isAsked = line.label === 'Q' || line.isHeading || (at > 0 && asks(line.text));
    return line.role === 'start' && isAlike && isNext && !isAsked;
  });
  if (run.length < 2 || share(run, ({ text }) => asks(text)) >= 0.5) return [];
  if (above.role === 'explanation') return run;
  const { role, text = '' } = lines[from + run.length] ?? {};
  const leadsIn = above.role === 'text' && above.text.endsWith(':') && first.gap === 'none';
  const isInside = above.role === 'start' || above.isCode || asks(above.text) || leadsIn;
  const isKeyed = role === 'key' || role === 'choice' || /^\d$/.test(text) || markingOf(run).by;
  return isInside && (isKeyed || first.indent > above.indent || above.isHeading) ? run : [];
}

/** Lines under a question with no label at all: only a mark or a key shows them to be choices. */
function markPlainChoices(lines: readonly Labelled[], from: number): number {
  const [above, first] = [lines[from - 1], lines[from]];
  if (!above?.rest || !first || !['text', 'start', 'heading'].includes(above.role)) return 0;
  const opensParagraph = first.gap === 'none' && above.gap !== 'none';
  if (!asks(above.text) && above.role !== 'start' && !above.isCode && !opensParagraph) return 0;
  const run = runFrom(lines, from, ({ role, isCode, text, gap }, at) => {
    const touches = at === 0 || (gap === 'none' && at <= MOST_PLAIN_CHOICES);
    return touches && role === 'text' && !isCode && !asks(text);
  });
  const [last, below] = [run.at(-1), lines[from + run.length]];
  if (!last || run.length < 2 || below?.role === 'choice') return 0;
  const followsKey = lines[from - 2]?.role === 'key' && lines[from - 2]?.text.length === 1;
  const names = (key: string, choices: readonly Labelled[]): boolean =>
    choices.some(({ text }) => text.toLowerCase() === key.toLowerCase()) ||
    (/^([a-j]|\d)$/i.test(key) &&
      (followsKey || !choices.some(({ text }) => text.length === 1 || /^[\d.,-]+$/.test(text))));
  const endsInKey = run.length > 2 && names(last.text, run.slice(0, -1));
  const isKeyed = below?.role === 'key' && (names(below.rest, run) || /^[a-j]$/i.test(below.rest));
  if (!endsInKey && !isKeyed && !run.some(({ text }) => isMarked(text))) return 0;
  // Where a letter is missing, the others would lose their places.
  if (run.filter(({ label }) => label === 'letter').length > 1) return 0;
  for (const line of run)
    Object.assign(line, { role: 'choice', rest: line.text, label: '', place: undefined });
  if (endsInKey && !isKeyed) last.role = 'key';
  return run.length;
}

/** A heading may be a question, a number may be a round's or a sum's, and a short line a title. */
function roleOf(line: Labelled, lines: Labelled[], at: number, last?: Labelled): Labelled['role'] {
  const { role, text, rest, number, label, isHeading, gap } = line;
  const above = lines[at - 1];
  const below = lines.slice(at + 1, at + 4).find(({ isCode }) => !isCode);
  const isAsked = asks(text) || below?.role === 'choice' || below?.role === 'key';
  const headsFirst = below?.role === 'start' && (below.number ?? 1) === 1;
  if (role === 'heading' && isAsked && !headsFirst)
    return last && last === above ? 'text' : 'start';
  if (role === 'category' && gap !== 'none' && (below?.role === 'start' || below?.role === 'text'))
    return 'heading';
  if (role === 'text') return !isAsked && below && isTitle(line, above, below) ? 'heading' : role;
  if (role !== 'start' || label === 'Q') return role;
  if (!isAsked && headsFirst && (isHeading || line.bold === text) && !below.isHeading)
    return 'heading';
  const follows = number === 1 || number === (last?.number ?? 0) + 1;
  // "3-sided shapes are?" and "12 Angry Men is by?" start with numbers of their own.
  if (!/[.)\]]|:-/.test(label) && !follows && !/^[a-j]\b/i.test(rest)) return 'text';
  return last?.isHeading && !isHeading && !isAsked ? 'text' : role;
}

/** A short or bold line that stands apart, above a question. */
function isTitle(line: Labelled, above: Labelled | undefined, below: Labelled): boolean {
  const { text, gap, label, bold, isCode } = line;
  if (gap === 'none' || isCode || label || /\]\(|:\/\//.test(text)) return false;
  if (above?.role === 'start' || asks(above?.text ?? '')) return false;
  const isBold = bold === text && !text.endsWith('.');
  if (!isBold && !TITLE.test(text)) return false;
  if (below.role !== 'text') return below.role === 'start';
  return (isBold && !text.endsWith(':')) || (below.gap !== 'none' && asks(below.text));
}
