import { checkLimit, Unreadable } from '../report.ts';
import { type Cell, collectRows, type Contents, type Marked, markedTable } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { openTriviaQuestions } from './open-trivia.ts';
import { quizehQuestion } from './quizeh-json.ts';
import { textsOf, type Tree } from './tree.ts';

const CHOICE_TEXT = /text|answer|option|choice|content|value|label|title|^$/;
const IS_RIGHT = /correct|right|true|valid/;

/** A list of questions in JSON or YAML: a row for each, and a column for each field. */
export function readRecords(root: Tree, format: 'json' | 'yaml'): Contents {
  if (root.repeated !== undefined) throw new Unreadable(TEXT.say('repeatedField', root.repeated));
  const records = recordsIn(root);
  const have = (...names: string[]): boolean =>
    records.some(({ fields }) => names.every((name) => fields?.has(name)));
  const read = <T>(parts: (record: Tree) => T): (T & Marked)[] =>
    records.map((record) => ({ line: record.line, ...parts(record), ...faultIn(record) }));
  const top = (name: string): string | undefined => root.fields?.get(name)?.text;

  const [version, code] = [Number(top('version')), Number(top('response_code'))];
  const isKindOfOurs = ({ fields }: Tree): boolean =>
    /^(typed|number)$/.test(fields?.get('kind')?.text ?? '');
  const isOurs =
    have('question', 'answer', 'wrong') ||
    (have('question', 'answer') && records.every(isKindOfOurs));
  if (version > 1 && (isOurs || !records[0])) throw new Unreadable(TEXT.say('newer', version));
  if (records.length === 0)
    throw new Unreadable(code > 0 ? TEXT.say('responseCode', code) : TEXT.say('noRecords'));
  if (isOurs) {
    const tables = [markedTable(read(quizehQuestion), 'apart')];
    return { format: 'quizeh', tables, credit: top('credit') };
  }
  if (have('question', 'correct_answer', 'incorrect_answers')) {
    const tables = [markedTable(read(openTriviaQuestions(records)), 'apart')];
    return { format: format === 'json' ? 'openTrivia' : format, tables };
  }
  if (records.every(({ items }) => items)) {
    const rows = collectRows(read((record) => ({ cells: textsOf(record) ?? [] })));
    return { format, tables: [{ kind: 'grid', rows }] };
  }

  const names = new Set<string>();
  const rows = read((record) => {
    const cells = new Map(cellsOf(record, ''));
    for (const name of cells.keys()) checkLimit('columns', names.add(name).size);
    return { cells: Array.from(names, (name) => cells.get(name) ?? '') };
  });
  const header = { line: 0, cells: [...names] };
  return { format, tables: [{ kind: 'records', header, rows: collectRows(rows) }] };
}

function faultIn({ fields, items, repeated }: Tree): Pick<Marked, 'fault'> {
  if ((fields ?? items) === undefined) return { fault: TEXT.say('notARecord') };
  return repeated === undefined ? {} : { fault: TEXT.say('repeatedField', repeated) };
}

/** The questions: bare, under a key, in groups, or each under its own number. */
function recordsIn(tree: Tree): Tree[] {
  const named = tree.fields?.get('questions') ?? tree.fields?.get('results');
  if (named?.items ?? named?.fields) return recordsIn(named);
  const children = tree.items ?? [...(tree.fields?.values() ?? [])];
  const isGrouped = children.some(({ fields }) => fields?.get('questions')?.items);
  if (tree.items && !isGrouped) return children.some((child) => !child.text) ? children : [];
  const areRecords = children.every(({ fields }) => fields && [...fields.values()].some(textsOf));
  return areRecords && children.length > 1 && !isGrouped ? children : children.flatMap(recordsIn);
}

/** A field inside a field is named as `question.text` is. */
function cellsOf({ text, items, fields }: Tree, name: string): [string, Cell][] {
  const within = (inner: string): string => (name ? `${name}.${inner}` : inner);
  if (fields) return [...fields].flatMap(([inner, value]) => cellsOf(value, within(inner)));
  if (items === undefined) return text === undefined ? [] : [[name, text]];
  // A key names a choice by its own letter, wherever that stands.
  const idOf = (item: Tree): string => item.fields?.get('id')?.text?.match(/^[a-j]$/i)?.[0] ?? '';
  const choices = items.toSorted((a, b) => idOf(a).localeCompare(idOf(b))).map(choiceIn);
  const right = choices.filter(({ isRight }) => isRight).map(({ shown }) => shown);
  const marks: [string, Cell][] = right.length > 0 ? [[within('correct text'), right]] : [];
  return [[name, choices.map(({ shown }) => shown)], ...marks];
}

/** A text, or a choice that says whether it is right: { "text": "Lima", "correct": true }. */
function choiceIn({ text = '', fields }: Tree): { shown: string; isRight?: boolean } {
  if (fields === undefined) return { shown: text };
  const parts = Array.from(fields, ([name, value]) => ({ name, text: value.text ?? '' }));
  // `correct: Piano`, among choices that are bare texts.
  const [only] = parts;
  if (only && parts.length === 1 && IS_RIGHT.test(only.name))
    return { shown: only.text, isRight: !/incorrect|invalid/.test(only.name) };
  const isRight = parts.some((part) => IS_RIGHT.test(part.name) && /^(true|1)$/i.test(part.text));
  const others = parts.filter(({ name }) => !IS_RIGHT.test(name) && !name.endsWith('id'));
  // The last, since a label such as "A" comes before its text.
  const shown = others.findLast(({ name }) => CHOICE_TEXT.test(name)) ?? others[0];
  return { shown: shown?.text ?? '', isRight };
}
