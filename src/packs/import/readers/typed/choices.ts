import { share } from '../../cells.ts';
import { asks, type Labelled } from './labels.ts';
import { isMarked, markingOf } from './marks.ts';

const MOST_WRAPPED_LINES = 4;
// A letter or a number, alone or after a word for "answer" in any language.
const BARE_KEY = /^(?:[^:\d]{2,25}: ?(?=\D)|\W*answer )?\(?([a-j]|\d)[.)]?$/i;
const TITLE = /^(\S+ ){0,5}\S*[^\s.?!,]$/;

/** Settles what a line's label leaves open, by its neighbours: above all, which lines are choices. */
export function settled(all: readonly Labelled[]): Labelled[] {
  const lines = withKeysFilled(withLetteredChoices(all));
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

/** A run from A on. A choice takes the lines that it wraps onto, and any code under it. */
function withLetteredChoices(all: readonly Labelled[]): Labelled[] {
  const lines: Labelled[] = [];
  const isPlain = (line?: Labelled): boolean => line?.role === 'text' && line.label !== 'letter';
  for (let at = 0, line = all[0]; line !== undefined; line = all[at]) {
    const first = line;
    const run: Labelled[] = [];
    let end = at;
    for (
      let from = at;
      all[from]?.place === run.length && (first.label === all[from]?.label || !all[from]?.rest);
    ) {
      const choice = all[from] ?? first;
      // "C. D. Howe was?" is no third choice where new ones start under it.
      if (run.length > 1 && asks(choice.text) && all[from + 1]?.place === 0) break;
      const under = all.slice(from + 1, from + 2 + MOST_WRAPPED_LINES);
      const belongs = (each: Labelled): boolean =>
        each.isCode
          ? !choice.rest ||
            each.indent > choice.indent ||
            run.some(({ rest }) => rest.includes('```'))
          : each.gap === 'none' && each.indent > choice.indent && isPlain(each) && !each.label;
      const next = under.findIndex((each) => each.place === run.length + 1);
      const isWrapped =
        next >= 0 && under.slice(0, next).every((each) => isPlain(each) && !asks(each.text));
      const stranger = under.findIndex((each) => !belongs(each));
      const more = under.slice(0, isWrapped ? next : stranger < 0 ? undefined : stranger);
      const rest = [choice.rest, ...more.map(({ text }) => text)].filter(Boolean).join('\n');
      run.push({ ...choice, role: 'choice', rest });
      end = from += 1 + more.length;
    }
    if (run.length > 1) lines.push(...run);
    // "Q: …" and "A: …", with no B.
    else if (
      /^[AR] ?\d{0,3} ?:|^A\d+[.)]/.test(line.text) ||
      (/^A[.)] /.test(line.text) && lines.at(-1)?.text.startsWith('Q'))
    )
      lines.push({ ...line, role: 'key', label: 'a', rest: line.text.replace(/^.*?[:.)]\s*/, '') });
    else lines.push(line);
    at = run.length > 1 ? end : at + 1;
  }
  return lines;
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
    // A question may itself start with "Answer:".
    if (line.role === 'key' && asks(line.text) && below?.place === 0)
      Object.assign(line, { role: 'text', label: '' });
    const isBare =
      (line.role === 'key' && !line.rest) ||
      (line.role === 'answers' && !line.isHeading && line.gap === 'none');
    if (!isBare || below === undefined) return true;
    if (below.role === 'start' && below.number === 1) line.role = 'answers';
    else if (below.role === 'key' || below.role === 'choice') return false;
    else if (below.role === 'text' || below.role === 'heading') {
      const isItem = /^[-*+•]$/.test(below.label);
      for (
        let next = at + 1, each = all[next];
        each && (each === below || (isItem && each.label === below.label));
        each = all[++next]
      )
        Object.assign(each, {
          role: 'key',
          rest: isItem ? each.rest : each.text,
          label: line.label,
        });
      return false;
    }
    return true;
  });
}

function isBullet({ role, label, place }: Labelled): boolean {
  return role === 'text' && label !== '' && place === undefined;
}

/** Whether a bullet that asks something is a choice of the line above, and not a question itself. */
function opensAList(above: Labelled | undefined, bullet: Labelled): boolean {
  if (!above || above.text.charAt(0) === bullet.text.charAt(0)) return false;
  return (
    above.role === 'start' ||
    above.role === 'explanation' ||
    (!above.isHeading && above.role === 'text' && !above.label) ||
    asks(above.text)
  );
}

/** Bullets, or numbers from 1 inside a question. Gives how many lines it has settled. */
function markList(lines: readonly Labelled[], from: number): number {
  const [above, first] = [lines[from - 1], lines[from]];
  if (first && isBullet(first) && first.text.endsWith('?') && !opensAList(above, first))
    Object.assign(first, { role: 'start', label: 'Q' });
  if (!above || !first) return 0;
  const continues = (line: Labelled, at: number): boolean =>
    isBullet(first)
      ? isBullet(line) && !(line.indent < first.indent && asks(line.text))
      : line.role === 'start' &&
        line.label !== 'Q' &&
        !line.isHeading &&
        line.number === at + 1 &&
        line.label === first.label &&
        Math.abs(line.indent - first.indent) < 2 &&
        lines[from + at + 1]?.number !== 1 &&
        (at === 0 || !asks(line.text));
  const run: Labelled[] = [];
  for (
    let line = lines[from];
    line && continues(line, run.length);
    line = lines[from + run.length]
  ) {
    // Markdown puts a choice's code under its box.
    if (isBullet(first) && lines[from + run.length + 1]?.isCode && /\[[ x]\]/i.test(first.text)) {
      const [code] = (lines as Labelled[]).splice(from + run.length + 1, 1);
      line.rest = `${line.rest}\n${code?.text}`;
    }
    run.push(line);
  }
  if (run.length < 2) return 0;
  if (!isBullet(first)) {
    const below = lines[from + run.length];
    const isInside =
      above.role === 'start' ||
      above.isCode ||
      asks(above.text) ||
      above.role === 'explanation' ||
      (above.role === 'text' && above.text.endsWith(':') && first.gap === 'none');
    const isProven =
      below?.role === 'key' ||
      below?.role === 'choice' ||
      /^\d$/.test(below?.text ?? '') ||
      markingOf(run).by !== undefined ||
      first.indent > above.indent ||
      above.isHeading ||
      above.role === 'explanation';
    if (!isInside || !isProven || share(run, ({ text }) => asks(text)) >= 0.5) return 0;
  }
  for (const line of run) line.role = 'choice';
  return run.length;
}

/** Lines under a question with no label at all: only a mark or a key shows them to be choices. */
function markPlainChoices(lines: readonly Labelled[], from: number): number {
  const [above, first] = [lines[from - 1], lines[from]];
  if (!above || !first || !['text', 'start', 'heading'].includes(above.role) || !above.rest)
    return 0;
  if (
    !asks(above.text) &&
    above.role !== 'start' &&
    !above.isCode &&
    (first.gap !== 'none' || above.gap === 'none')
  )
    return 0;
  const run: Labelled[] = [];
  for (
    let line = lines[from];
    line?.role === 'text' && !line.isCode && !asks(line.text);
    line = lines[from + run.length]
  ) {
    if ((run.length > 0 && line.gap !== 'none') || run.length > 26) break;
    run.push(line);
  }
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
  for (const line of run)
    Object.assign(line, { role: 'choice', rest: line.text, label: '', place: undefined });
  if (endsInKey && !isKeyed) last.role = 'key';
  return run.length;
}

/** A heading may be a question, a number may be a round's or a sum's, and a short line a title. */
function roleOf(
  line: Labelled,
  lines: readonly Labelled[],
  at: number,
  last?: Labelled,
): Labelled['role'] {
  const { role, text, rest, number, label, isHeading } = line;
  const below = lines.slice(at + 1, at + 4).find(({ isCode }) => !isCode);
  const isAsked = asks(text) || below?.role === 'choice' || below?.role === 'key';
  const headsFirst = below?.role === 'start' && (below.number ?? 1) === 1;
  if (role === 'heading' && isAsked && !headsFirst)
    return last && last === lines[at - 1] ? 'text' : 'start';
  if (
    role === 'category' &&
    line.gap !== 'none' &&
    (below?.role === 'start' || below?.role === 'text')
  )
    return 'heading';
  if (
    role === 'text' &&
    line.gap !== 'none' &&
    !line.isCode &&
    !label &&
    !isAsked &&
    lines[at - 1]?.role !== 'start'
  ) {
    const isBold = line.bold === text && !text.endsWith('.');
    const isAbove =
      below?.role === 'start' ||
      (below?.role === 'text' && (isBold || (below.gap !== 'none' && asks(below.text))));
    if (
      isAbove &&
      (isBold || TITLE.test(text)) &&
      !text.includes('](') &&
      !text.includes('://') &&
      !asks(lines[at - 1]?.text ?? '')
    )
      return 'heading';
  }
  if (role !== 'start' || label === 'Q') return role;
  if (!isAsked && headsFirst && (isHeading || line.bold === text) && !below.isHeading)
    return 'heading';
  const follows = number === 1 || number === (last?.number ?? 0) + 1;
  // "3-sided shapes are?" and "12 Angry Men is by?" start with numbers of their own.
  if (!/[.)\]]|:-/.test(label) && !follows && !/^[a-j]\b/i.test(rest)) return 'text';
  return last?.isHeading && !isHeading && !isAsked ? 'text' : role;
}
