import { decodeHTMLStrict } from 'entities';

const MEDIA =
  /<(?:img|audio|video|object|svg)\b(?:[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?[^<>]*>/gi;
// Only real elements, so that `a<b` and `List<T>` survive in a field that was edited by hand.
const TAG =
  /<\/?(a|b|i|u|s|p|br|hr|div|span|font|em|strong|small|big|mark|strike|del|ins|code|pre|kbd|sub|sup|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|blockquote|center|ruby|rb|rt|anki-mathjax|o:p)(?:\s[^<>=]*=[^<>]*|\s*\/?)>/gi;
const BREAKS = /^(br|hr|div|p|li|tr|h\d|blockquote|pre)$/i;

const SIGNS = '0123456789+-−=()n';
const SCRIPTS = new Map([
  ['sup', { mark: '^', signs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' }],
  ['sub', { mark: '_', signs: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' }],
]);

/** Raised or lowered text without its formatting, so that 10² doesn't turn into 102. */
export function inScript(text: string, script: string): string {
  const { mark, signs } = SCRIPTS.get(script.slice(0, 3).toLowerCase()) ?? {};
  if (signs === undefined || /^(st|nd|rd|th|e|er|re|\s*)$/.test(text)) return text;
  const characters = Array.from(text, (character) => signs.charAt(SIGNS.indexOf(character)));
  if (!characters.includes('')) return characters.join('');
  return text.length === 1 ? `${mark}${text}` : `${mark}(${text})`;
}

/** Code goes between backticks, and a picture or sound is written as Markdown embeds it. */
export function htmlToText(html: string): string {
  return html
    .replace(/<(style|script)\b.*?(<\/\1>|$)|<!--.*?(-->|$)/gis, '')
    .split(/(<pre\b.*?(?:<\/pre>|$)|```.*?```)/is)
    .map((part, at) => (at % 2 === 0 ? proseToText(part).trim() : codeToText(part)))
    .filter(Boolean)
    .join('\n');
}

function codeToText(html: string): string {
  if (html.startsWith('```')) return html;
  const code = decodeHTMLStrict(html.replace(/<br ?\/?>/gi, '\n').replace(TAG, ''));
  return `\`\`\`\n${code.replaceAll('\xa0', ' ').replace(/^\n/, '').trimEnd()}\n\`\`\``;
}

function proseToText(html: string): string {
  const text = html
    .replace(MEDIA, (_, ...sources: string[]) => ` ![](${sources.slice(0, 3).join('')}) `)
    .replace(/<code\b[^<>]*>([^<`]+)<\/code>/gi, '`$1`')
    .replace(/\s+/g, ' ')
    .replace(/<(su[pb])>([^<]*)<\/\1>/gi, (_, tag: string, inner: string) =>
      inScript(decodeHTMLStrict(inner), tag),
    )
    .replace(TAG, (_, name: string) => {
      if (BREAKS.test(name)) return '\n';
      return /^t[dh]$/i.test(name) ? ' ' : '';
    });
  return decodeHTMLStrict(text)
    .replace(/[ \xa0]+/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n');
}
