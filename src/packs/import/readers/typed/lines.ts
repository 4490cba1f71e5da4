import { decodeHTMLStrict } from 'entities';
import { plain } from '../../cells.ts';
import type { Source } from '../../report.ts';

/** A line of a typed quiz as it shows, or a whole block of fenced code. */
export interface Line {
  readonly line: number;
  readonly text: string;
  readonly indent: number;
  /** What parts it from the line above. A `rule` is `---` or the end of a `<details>`. */
  readonly gap: 'none' | 'blank' | 'rule';
  readonly isHeading?: boolean;
  readonly isCode?: boolean;
  /** The part of it that was in bold. */
  readonly bold: string;
}

const MARKDOWN =
  /^#{1,6} |\*\*\S[^\n]{0,600}\*\*|^\s{0,9}[-*] \[[ x]\]|<details|^> [*A-Z]|^\s{0,9}```/im;
const FENCE = /^(`{3,}|~{3,})([^`]*)$/;
const RULE = /^([-*_=—─] ?){3,}$/;
const WRAPPER =
  /^<\/?(details|summary|p|div|center|br|hr)\b[^<>]*>|<\/(details|summary)>$|(?<=\S)<br ?\/?>$|(?<=[\w*?.])\\$|<!--.*?-->/gi;
// Word processors and web pages put them after labels. French punctuation keeps its own.
const HARD_SPACE = /(?<!«)[\u00a0\u202f](?![?!;»])/g;
const CODE_SPAN = /(`[^`]+`)/;
// Far past every length limit, where looking for pairs of marks would take too long.
const LONGEST_STYLED = 2000;

export function linesIn(written: readonly string[]): Line[] {
  const source = written.map((text) => text.replace(HARD_SPACE, ' '));
  // Outside Markdown, a star or a backslash is what it seems.
  const isMarkdown = source.some((text) => MARKDOWN.test(text));
  const lines: Line[] = [];
  let gap: Line['gap'] = 'blank';
  for (let at = afterFrontMatter(source); at < source.length; at++) {
    const raw = source[at] ?? '';
    const typed = plain(raw);
    const indent = raw.replaceAll('\t', '    ').search(/\S/);
    const common = { line: at + 1, indent, gap };
    const [, fence, language = ''] = FENCE.exec(typed) ?? [];
    if (fence !== undefined && !typed.startsWith('~~~~')) {
      const margin = new RegExp(`^\\s{0,${raw.search(/\S/)}}`);
      const code = [`\`\`\`${language.trim()}`];
      while (++at < source.length && !source[at]?.trim().startsWith(fence))
        code.push((source[at] ?? '').replace(margin, '').trimEnd());
      lines.push({ ...common, text: `${code.join('\n')}\n\`\`\``, bold: '', isCode: true });
      gap = 'none';
      continue;
    }
    const shown = isMarkdown ? withoutLayout(typed) : { text: typed, bold: '' };
    const isUnderlined = /^\s*={3,}\s*$/.test(source[at + 1] ?? '') && gap !== 'none';
    const isEmpty = shown.text === '' || RULE.test(typed);
    if (!isEmpty) lines.push({ ...common, isHeading: isUnderlined, ...shown });
    if (RULE.test(typed) || /<\/details>$/i.test(typed)) gap = 'rule';
    else if (!isEmpty) gap = 'none';
    else if (gap === 'none') gap = 'blank';
  }
  return lines;
}

/** The lines from `from` on, for as long as they pass the test. It is told how many have. */
export function runFrom<T>(
  lines: readonly T[],
  from: number,
  test: (line: T, passed: number) => boolean,
): T[] {
  let end = from;
  for (let line = lines[end]; line && test(line, end - from); line = lines[end]) end++;
  return lines.slice(from, end);
}

/** A labelled line has a `number` too, which a report would take for its question's. */
export function sourceOf(found: Line | undefined): Source | undefined {
  return found && { line: found.line };
}

function afterFrontMatter(source: readonly string[]): number {
  const end = source[0] === '---' ? source.indexOf('---', 1) : -1;
  return end > 0 && /^[a-z_]+:/.test(source[1] ?? '') ? end + 1 : 0;
}

function withoutLayout(typed: string): Pick<Line, 'text' | 'bold' | 'isHeading'> {
  if (typed.length > LONGEST_STYLED) return { text: typed, bold: '' };
  let text = typed.replace(/^(> ?)+(?![\d=])/, '').replace(/^(.*)<\/summary>(?=.*:)/i, '');
  text = text.replace(/<summary>(.*?):?<\/summary>(?=(?:<[^<>]*>|\s)*[^<\s])/i, '$1: ');
  text = text.replace(/^<p>(.*)<\/p>$/i, '$1');
  for (let last = ''; last !== text;) [last, text] = [text, text.replace(WRAPPER, '').trim()];
  const [, marks, title] = /^(#{1,6}\s|<h\d[^<>]*>)(.*?)(?:\s#+|<\/h\d>)?$/.exec(text) ?? [];
  return { ...withoutStyles(title ?? text), ...(marks && { isHeading: true }) };
}

/** Markdown's emphasis, links and escapes taken off. Code and pictures stay as they are. */
export function withoutStyles(markdown: string): Pick<Line, 'text' | 'bold'> {
  // Code is hidden meanwhile, since emphasis may reach across it.
  const spans: string[] = [];
  const hidden = markdown
    .split(CODE_SPAN)
    .map((part, at) => (at % 2 === 0 ? part : `\0${spans.push(part) - 1}\0`))
    .join('')
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) => `\0${spans.push(mark) - 1}\0`);
  const bold: string[] = [];
  const shown = hidden
    .replace(/<\/?(b|strong)>(?=.*<\/\1>|(?<=<\1>.*))/gi, '**')
    .replace(/<(i|em|u|font|span|mark)\b[^<>]*>(.+?)<\/\1>/gi, '$2')
    .replace(
      /(?<![\w*])(\*\*|__(?=[^_]*[ :]))(?![\s_])(.+?)\1(?![\d*_])/g,
      (_, __, inner: string) => {
        bold.push(inner);
        return inner;
      },
    )
    .replace(/(?<![^\s(“"])(\*|_(?=[^_]* ))(?![\s*_])(.+?)(?<![\s_])\1(?![^\s.,:;?!)”"])/g, '$2')
    .replace(/\|\|(?=\S)(.+?)\|\|/g, '$1')
    .replace(/(?<!!)\[([^\]]+)\]\((https?:[^\s)]+)\)/g, '$1 ($2)');
  const restored = (text: string): string =>
    // oxlint-disable-next-line no-control-regex
    plain(decodeHTMLStrict(text).replace(/\0(\d+)\0/g, (_, at: string) => spans[+at] ?? ''));
  return { text: restored(shown), bold: restored(bold.join(' ')) };
}
