import type { Operation } from '../../questions/arithmetic/operation.ts';

export type Logged = readonly [
  operation: Operation,
  left: number,
  right: number,
  isRight: boolean,
  ms: number,
];

/**
 * A line for each answer, such as `add 12 7 true 1840`. Every live drill holds a log and saves it
 * again with each click, and as text it takes a fifth of the memory of a list.
 */
export type AnswerLog = string;

export function writeLog(entries: readonly Logged[]): AnswerLog {
  return entries.map((entry) => `${entry.join(' ')}\n`).join('');
}

export function readLog(log: AnswerLog): Logged[] {
  const lines = log.split('\n').slice(0, -1);
  return lines.map((line) => {
    const [operation, left, right, isRight, ms] = line.split(' ');
    return [operation as Operation, Number(left), Number(right), isRight === 'true', Number(ms)];
  });
}
