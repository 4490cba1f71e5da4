import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLog, writeLog } from '../../src/games/mathdrill/answer-log.ts';
import { OPERATIONS } from '../../src/questions/arithmetic/operation.ts';

const whole = fc.maxSafeInteger();
const log = fc.array(
  fc.tuple(fc.constantFrom(...OPERATIONS), whole, whole, fc.boolean(), fc.nat()),
);

test('logs written one after the other read back as one', () => {
  fc.assert(
    fc.property(log, log, (first, second) => {
      expect(readLog(writeLog(first) + writeLog(second))).toEqual([...first, ...second]);
    }),
    { seed: 1 },
  );
});
