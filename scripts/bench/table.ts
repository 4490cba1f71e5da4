import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { figure } from './figures.ts';

export interface Row {
  /** The load, in words. */
  readonly load: string;
  readonly quizeh: string;
  /** The same, of the bot that does nothing, where it can be asked to. */
  readonly floor?: string;
  /** Only what a player feels: an answer in time, nothing lost, a cost that stays flat. */
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

export interface Pace {
  /** Smaller and shorter: enough to see that the benchmark works, and not to quote. */
  readonly isQuick: boolean;
}

/** It throws if its measurement is spoiled. Its rigs are closed after it. */
export type Case = (pace: Pace) => AsyncIterable<Row>;

export function heading({ isQuick }: Pace): string {
  const memory = `${figure(totalmem() / 2 ** 30)} GB`;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()}`;
  return [
    `${machine}, Node ${process.versions.node}.${isQuick ? ' A quick run, at reduced sizes.' : ''}`,
    '',
    '| Case | Quizeh | Floor | Target | Met |',
    '| --- | --- | --- | --- | --- |',
  ].join('\n');
}

export function rowText({ load, quizeh, floor = '', target }: Row): string {
  const verdict = target ? (target.isMet ? 'yes' : '**no**') : '';
  return `| ${[load, quizeh, floor, target?.text ?? '', verdict].join(' | ')} |`;
}
