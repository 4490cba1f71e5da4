/** A stretch of a pack's text: its words, or code that it marks with backticks. */
export interface Span {
  readonly style: 'prose' | 'inline' | 'block';
  /** Without the backticks. */
  readonly text: string;
  /** What a block is written in, such as `py`. */
  readonly syntax?: string;
}

const BLOCK =
  /(?<fence>`{3,})(?!`)(?:(?<syntax>[\w+#.-]{1,20})?[ \t]*\r?\n)?(?<block>[^]*?)\k<fence>`*/;
const INLINE = /(?<ticks>`{1,2})(?!`)(?<inline>[^\r\n]+?)(?<!`)\k<ticks>(?!`)/;
const CODE = new RegExp(`(?<!\`)(?:${BLOCK.source}|${INLINE.source})`, 'g');

/** Backticks that are never closed, or that hold nothing, are prose. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const { index, 0: whole, groups = {} } of text.matchAll(CODE)) {
    const { syntax, block, ticks, inline = '' } = groups;
    if (!(block ?? inline).trim()) continue;
    if (index > from) spans.push({ style: 'prose', text: text.slice(from, index) });
    spans.push(
      block === undefined
        ? { style: 'inline', text: ticks === '``' ? inline.replace(/^ (.*) $/, '$1') : inline }
        : { style: 'block', text: block.trimEnd(), syntax },
    );
    from = index + whole.length;
  }
  return from < text.length ? [...spans, { style: 'prose', text: text.slice(from) }] : spans;
}

/** The code, if the text is one piece of it and nothing else. */
export function codeIn(text: string): string | undefined {
  const [only, ...rest] = spansOf(text.trim());
  return only?.style === 'prose' || rest.length > 0 ? undefined : only?.text;
}
