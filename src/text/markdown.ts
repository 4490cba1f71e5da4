import { type Span, spansOf } from './code.ts';

export const NAME_LENGTH = 32;

// The last is an invite, which Discord unfurls even without its https://.
const MARKUP = /[\\*_~`|[\]<@]|:(?=\/\/|[\w+-]+:)|\/(?<=discord(?:app)?\.\w+\/)/gi;
const LINE_MARKUP = /^(\s*)([#>+-])/gm;
const LIST_NUMBER = /^(\s*\d+)\.(?=\s)/gm;
// Control characters, and the marks that turn the rest of a line around.
const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Markdown that shows `text` exactly: no styling, link, mention or emoji code takes effect. */
export function literal(text: string): string {
  return isolated(
    text.replace(MARKUP, '\\$&').replace(LINE_MARKUP, '$1\\$2').replace(LIST_NUMBER, '$1\\.'),
  );
}

/** Like `literal`, but what a pack marks as code shows as code. A block has lines of its own. */
export function packText(text: string, styled = (prose: string): string => prose): string {
  const spans = spansOf(text);
  const shown = spans.map((span, at) => {
    if (span.style !== 'prose') return codeText(span);
    const start = spans[at - 1]?.style === 'block' ? `\n${span.text.trimStart()}` : span.text;
    return literal(spans[at + 1]?.style === 'block' ? start.trimEnd() : start);
  });
  return spans.some(({ style }) => style !== 'prose') ? shown.join('') : styled(shown.join(''));
}

/** In bold unless it holds code, in which a `**` would end the bold. */
export function boldPackText(text: string): string {
  return packText(text, (prose) => `**${prose}**`);
}

/** A zero-width space after each backtick inside keeps any from closing the code. */
function codeText({ style, text, syntax = '' }: Span): string {
  const code = text.replace(/[\u202A-\u202E\u2066-\u2069]/g, '').replaceAll('`', '`\u200B');
  if (style === 'block') return `\n\`\`\`${syntax}\n${code}\n\`\`\``;
  return isolated(code.includes('`') ? `\`\`\u200B${code}\`\`` : `\`${code}\``);
}

export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

/** Keeps right-to-left text from reordering whatever stands beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A name as it may be stored, or `undefined` if nothing of it would show. */
export function visibleName(name: string | null | undefined): string | undefined {
  const line = clip(name ?? '', NAME_LENGTH);
  return isVisible(line) ? line : undefined;
}

/** Format 1 stored invisible names too. */
export function boldName(name: string): string {
  return `**${literal(visibleName(name) ?? '?')}**`;
}

/** A moment that each viewer's client writes: `R` as "in 2 days", `F` in full. */
export function timestamp(moment: number, style: 'R' | 'F' | 'f'): string {
  return `<t:${Math.ceil(moment / 1000)}:${style}>`;
}

/** One line of at most `length` characters. */
export function clip(text: string, length: number): string {
  const line = text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  return `${line.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

type Part = string | false | undefined;

export function lines(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function paragraphs(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}
