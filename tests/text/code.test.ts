import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/dev/playground/page/parse-markdown.ts';
import { promptText } from '../../src/games/question-screen.ts';
import { boldPackText, packText } from '../../src/text/markdown.ts';

const flat = (nodes) =>
  nodes.flatMap((node) => [node, ...flat(node.children ?? node.items?.flat() ?? [])]);
const styled = (markdown: string) =>
  flat(parseMarkdown(markdown)).flatMap(({ kind, text, children }) =>
    kind ? [[kind, text ?? children?.join('')]] : [],
  );

test.each([
  [
    'What is `2**3` or `a_b_c`?',
    [
      ['code', '2**3'],
      ['code', 'a_b_c'],
    ],
  ],
  ['Run ```py\nif a:\n    print("<@1>")\n``` *now*', [['block', 'if a:\n    print("<@1>")']]],
  ['```\n  indented\n```', [['block', '  indented']]],
  ['`` a`b ``', [['code', '\u200Ba`\u200Bb']]],
  ['An open ` and **stars**', []],
  ['```js\nnever closed <@&1>', []],
])('%j', (text, code) => {
  expect(styled(packText(text))).toEqual(code);
});

test('a question is a heading, and its code is not', () => {
  expect(promptText({ prompt: 'What is printed?\n```py\n# one\nprint(1)\n```' })).toBe(
    '### What is printed?\n```py\n# one\nprint(1)\n```',
  );
  const context = 'Long ago. '.repeat(20).trim();
  expect(promptText({ prompt: `${context}\nWhen?` })).toBe(`${context}\n### When?`);
});

test('no text breaks out of its code, mentions anyone or formats what follows', () => {
  const marks = [
    '`',
    '``',
    '```',
    '````',
    '\n',
    ' ',
    '\\',
    '*',
    '**',
    '||',
    '_',
    '# ',
    '>>> ',
    '- ',
    '<@1>',
    'py',
    'א',
  ];
  const text = fc
    .array(fc.constantFrom(...marks), { maxLength: 14 })
    .map((parts) => `a${parts.join('')}`.trim());
  fc.assert(
    fc.property(text, text, text, (prompt, choice, key) => {
      const screen = `${promptText({ prompt })}\nA ${packText(choice)}\nB ${boldPackText(key)}\n__end__`;
      const nodes = parseMarkdown(screen);
      const kinds = flat(nodes.slice(0, -1)).flatMap(({ kind }) => kind ?? []);
      expect(kinds.filter((kind) => !['code', 'block', 'h3', 'strong'].includes(kind))).toEqual([]);
      expect(nodes.at(-1)).toEqual({ kind: 'u', children: ['end'] });
    }),
    { seed: 24, numRuns: 2000 },
  );
});
