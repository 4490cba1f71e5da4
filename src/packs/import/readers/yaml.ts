import type { CST, ParsedNode } from 'yaml';
import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { share } from '../cells.ts';
import { checkLimit, Unreadable } from '../report.ts';
import { type Contents, markedTable } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { readRecords } from './records.ts';
import { redQuestions, type YamlTree } from './red.ts';

const SIGNS =
  /^(AUTHOR|DESCRIPTION|CONFIG|\$schema) ?:|: *(#.{0,200})?\n\s{0,200}- |: +[[&]|\?["']?: |^- +\w+:/m;
/** An item of a list with two fields, such as `- question:` over `  answer:`. */
export const YAML_RECORD = /^( *)-(?: +|\s*\n +)\w+:.*\n\1 +\w+:/m;
// A value comes with a few marks and spaces around it.
const TOKENS_PER_VALUE = 3;

export function looksLikeYaml(start: string): boolean {
  const outer = start.split('\n').filter((line) => /^[^\s#?-]/.test(line));
  return SIGNS.test(start) && share(outer, (line) => !/:(\s|$)/.test(line)) <= 0.5;
}

export function readYaml(text: string): Contents {
  const lines = new LineCounter();
  const anchors = new Map<string, YamlTree>();

  // An alias shares its anchor's tree, and counts for as many values, so a chain can't multiply.
  function treeOf(node: ParsedNode | null): YamlTree {
    const [start = 0, end = 0] = node?.range ?? [];
    const line = lines.linePos(start).line;
    if (isAlias(node)) return { size: 1, ...anchors.get(node.source), line };
    const items = isSeq<ParsedNode>(node) ? node.items.map(treeOf) : undefined;
    const pairs = isMap<ParsedNode, ParsedNode | null>(node)
      ? node.items.map(({ key, value }) => [treeOf(key), treeOf(value)] as const)
      : undefined;
    const tree: YamlTree = {
      line,
      items,
      pairs,
      fields: pairs && new Map(pairs.map(([key, value]) => [key.text?.toLowerCase() ?? '', value])),
      // YAML would drop the first word of "!important rule" as a tag.
      text: isScalar(node) && !node.tag?.startsWith('!') ? node.source : undefined,
      typed: text.slice(start, end),
      after: text.slice(end, end + 5),
      size: (items ?? pairs?.flat() ?? []).reduce((sum, { size }) => sum + size, 1),
    };
    if (node?.anchor !== undefined) anchors.set(node.anchor, tree);
    return tree;
  }

  // The failsafe schema reads every value as text, so 07, 1.10 and no stay as they were typed.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const roots = Array.from(composer.compose(boundedTokens(text, lines)), (document) => {
    const [error] = document.errors;
    if (error !== undefined) throw broken(lines.linePos(error.pos[0]).line);
    return treeOf(document.contents);
  }).filter((root) => root.items ?? root.fields);

  const list = roots.find((root) => root.items ?? holdsRecords(root, 3));
  if (list === undefined)
    return { format: 'red', tables: [markedTable(redQuestions(roots), 'apart')] };
  checkLimit('values', list.size);
  return readRecords(list, 'yaml');
}

/** In a Red list, even an answer that YAML takes for a map has one field only. */
function holdsRecords({ items, pairs }: YamlTree, depth: number): boolean {
  if (items) return items.some(({ fields }) => fields !== undefined && fields.size > 1);
  return depth > 0 && !!pairs?.some(([, value]) => holdsRecords(value, depth - 1));
}

/** Checks the limits while parsing, before anything deep or huge is built. */
function* boundedTokens(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw broken(lines.linePos(token.offset).line);
      yield token;
    }
    const [, top] = parser.stack;
    if (top !== undefined && 'items' in top) checkLimit('rows', top.items.length);
    checkLimit('nesting', parser.stack.length);
    checkLimit('values', ++tokens / TOKENS_PER_VALUE);
    if (lexeme.startsWith('*')) checkLimit('aliases', ++aliases);
  }
  yield* parser.end();
}

function broken(line: number): Unreadable {
  return new Unreadable(TEXT.say('brokenYaml', line));
}
