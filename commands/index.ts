import type { Command } from '../src/app/services.ts';
import { capitalsCommand } from './capitals.ts';
import { dailyCommand } from './daily.ts';
import { duelCommand } from './duel.ts';
import { helpCommand } from './help.ts';
import { highscoresCommand } from './highscores.ts';
import { homeworkCommand } from './homework/index.ts';
import { mathdrillCommand } from './mathdrill.ts';
import { millionehCommand } from './millioneh.ts';
import { packCommand } from './pack/index.ts';
import { partyCommand } from './party.ts';
import { privacyCommand } from './privacy.ts';
import { quizCommand } from './quiz.ts';
import { quiznightCommand } from './quiznight.ts';
import { scheduleCommand } from './schedule.ts';
import { scoresCommand } from './scores.ts';
import { seasonCommand } from './season.ts';
import { settingsCommand } from './settings.ts';
import { statsCommand } from './stats.ts';

export const COMMANDS: readonly Command[] = [
  millionehCommand,
  mathdrillCommand,
  capitalsCommand,
  partyCommand,
  dailyCommand,
  duelCommand,
  quizCommand,
  homeworkCommand,
  quiznightCommand,
  highscoresCommand,
  seasonCommand,
  statsCommand,
  helpCommand,
  packCommand,
  settingsCommand,
  scheduleCommand,
  scoresCommand,
  privacyCommand,
];
