import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { messageOf } from '../../base/errors.ts';
import { FORMATS } from '../../text/formats.ts';
import { PACK_LIMITS } from '../pack.ts';
import { writePack } from '../write-pack.ts';
import { describeColumns, describeDoubt } from './describe.ts';
import { type Reading, readPack } from './read-pack.ts';
import type { TableReading } from './read-table.ts';
import { ANSWERINGS, CHOOSABLE, type ColumnChoice, KEY_STYLES } from './table.ts';

const FLAGS = {
  question: { type: 'string' },
  choices: { type: 'string' },
  answer: { type: 'string' },
  key: { type: 'string' },
  header: { type: 'string' },
  table: { type: 'string' },
  answers: { type: 'string' },
  explanation: { type: 'string' },
  category: { type: 'string' },
  image: { type: 'string' },
  also: { type: 'string' },
} as const;

const USAGE = `Usage: quizeh pack check FILE [--question B] [--choices C-F] [--answer G]
  [--key ${KEY_STYLES.join('|')}] [--header yes|no] [--table 2]
  [--explanation H] [--category I] [--image J] [--also K] [--answers ${ANSWERINGS.join('|')}]`;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a folder. Name a file inside it.',
  EACCES: 'you may not read it. Check its permissions.',
};

type Flags = Partial<Record<keyof typeof FLAGS, string>>;

/** A flag that can't be followed. */
class FlagError extends Error {}

/** `quizeh pack check`: our JSON on standard output, the rest on standard error. */
export async function checkPack(args: readonly string[]): Promise<number> {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    const [path, ...others] = positionals;
    if (path === undefined || others.length > 0) throw new FlagError('Name one file.');
    return await checkFile(path, values);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!(error instanceof FlagError) && !code.startsWith('ERR_PARSE_ARGS')) throw error;
    await report([messageOf(error), ...USAGE.split('\n')]);
    return 2;
  }
}

async function checkFile(path: string, flags: Flags): Promise<number> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(path, { end: PACK_LIMITS.bytes }));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    await report([`Can't read ${path}: ${FILE_FAULTS[code] ?? messageOf(error)}`]);
    return 1;
  }

  const reading = readAsFlagged(bytes, flags);
  const { tables } = reading;
  const doubts = tables.flatMap((table, at) =>
    table.doubts.map((doubt) => {
      const other = table.key === 'from0' ? 'from1' : 'from0';
      const which = tables.length > 1 ? `--table ${at + 1} ` : '';
      const advice =
        doubt === 'counting'
          ? `For the other reading, add ${which}--key ${other}.`
          : `Set it with ${which}--${doubt}.`;
      return `Warning: ${describeDoubt(table, doubt, 'en')} ${advice}`;
    }),
  );
  const warnings = [...doubts, ...reading.warnings.map((each) => `Warning: ${each}`)];
  const columns = tables.map((table) => describeColumns(table, 'en'));
  const skipped = reading.skipped.map(
    ({ where, cause }) => `Skipped ${where.charAt(0).toLowerCase()}${where.slice(1)}: ${cause}`,
  );
  if (!reading.ok) {
    await report([...warnings, ...columns, ...skipped, reading.problem]);
    return 1;
  }
  await write(process.stdout, writePack(reading.questions, reading.credit));
  const questions = FORMATS('en').count(reading.questions.length, 'question');
  const total = `${reading.format}: ${questions}, ${skipped.length} skipped.`;
  await report([...warnings, total, ...columns, ...reading.notes, ...skipped]);
  return 0;
}

/** Flags name columns as a first reading labels them. */
function readAsFlagged(bytes: Uint8Array, { answers, ...flags }: Flags): Reading {
  const answering = ANSWERINGS.find((each) => each === answers);
  if (answering !== answers) throw new FlagError(`--answers is ${ANSWERINGS.join(' or ')}.`);
  const at = Number(flags.table ?? 1) - 1;
  const hasHeader = flags.header === undefined ? undefined : flags.header === 'yes';
  const first = readPack(bytes, { answering, changes: { [at]: { hasHeader } } });
  if (Object.keys(flags).length === 0 || first.tables.length === 0) return first;
  const table = first.tables[at];
  if (table === undefined) throw new FlagError(`--table is from 1 to ${first.tables.length}.`);
  if (table.kind === 'marked') throw new FlagError('This format has no columns to change.');
  return readPack(bytes, {
    answering,
    changes: { [at]: { hasHeader, ...choiceFrom(flags, table) } },
  });
}

function choiceFrom(flags: Flags, { columns }: TableReading): ColumnChoice {
  const find = (name: string): number | undefined =>
    (['label', 'heading'] as const)
      .map((by) =>
        columns.findIndex((each) => each[by].toLowerCase() === name.trim().toLowerCase()),
      )
      .find((index) => index >= 0);
  const column = (name: string): number => {
    const index = find(name);
    if (index !== undefined) return index;
    const labels = columns.map(({ label }) => label).join(', ');
    throw new FlagError(`There is no column "${name}". The columns are ${labels}.`);
  };
  const range = (names: string): number[] => {
    if (find(names) !== undefined) return [column(names)];
    const ends = names.split('-').map(column);
    return [...columns.keys()].slice(Math.min(...ends), Math.max(...ends) + 1);
  };
  const { question, choices, answer, header } = flags;
  const key = KEY_STYLES.find((style) => style === flags.key);
  if (key !== flags.key) throw new FlagError(`--key is one of ${KEY_STYLES.join(', ')}.`);
  if (!/^(yes|no)$/.test(header ?? 'no')) throw new FlagError('--header is yes or no.');
  const extras = CHOOSABLE.flatMap((part) => {
    const name = flags[part];
    return name === undefined ? [] : [[part, name === 'none' ? null : column(name)] as const];
  });
  return {
    ...Object.fromEntries(extras),
    ...(question !== undefined && { question: column(question) }),
    ...(choices !== undefined && {
      choices: choices === 'none' ? [] : choices.split(',').flatMap(range),
    }),
    ...(answer !== undefined && { answer: column(answer) }),
    ...(key !== undefined && { key }),
  };
}

function report(lines: readonly string[]): Promise<void> {
  const harmless = lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' '));
  return write(process.stderr, `${harmless.join('\n')}\n`);
}

/** Settles once the text is out, so that exiting next can't cut it short. */
function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  // A reader such as `head` may close the pipe early, which is no fault of the pack.
  const allowClosedPipe = (error: NodeJS.ErrnoException): void => {
    if (error.code !== 'EPIPE') throw error;
  };
  stream.once('error', allowClosedPipe);
  return new Promise((resolve) => {
    stream.write(text, (error) => {
      if (!error) stream.off('error', allowClosedPipe);
      resolve();
    });
  });
}
