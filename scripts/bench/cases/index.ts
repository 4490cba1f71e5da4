import type { Case } from '../table.ts';
import { boards } from './boards.ts';
import { countdowns } from './countdowns.ts';
import { kinds } from './kinds.ts';
import { learner } from './learner.ts';
import { grades } from './grades.ts';
import { homework } from './homework.ts';
import { loopback, postgres } from './loopback.ts';
import { network } from './network.ts';
import { overload } from './overload.ts';
import { packFiles } from './pack-files.ts';
import { packs } from './packs.ts';
import { party } from './party.ts';
import { quiznight } from './quiznight.ts';
import { schedules } from './schedules.ts';

/** In the table's order, under the names that `npm run bench -- NAME` takes. */
export const CASES: Readonly<Record<string, Case>> = {
  network,
  party,
  quiznight,
  homework,
  grades,
  overload,
  loopback,
  postgres,
  countdowns,
  learner,
  kinds,
  packs,
  'pack-files': packFiles,
  schedules,
  boards,
};
