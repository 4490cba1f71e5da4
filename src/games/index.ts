import { capitals } from './capitals/index.ts';
import { daily } from './daily/index.ts';
import type { GameDefinition } from './define-game.ts';
import { duel } from './duel/index.ts';
import { homework } from './homework/index.ts';
import { mathdrill } from './mathdrill/index.ts';
import { millioneh } from './millioneh/index.ts';
import { party } from './party/index.ts';
import { quiz } from './quiz/index.ts';
import { quiznight } from './quiznight/index.ts';
import { sprint } from './sprint/index.ts';

/** In the order that `/help`, `/stats` and `/highscores` list them. */
export const GAMES: readonly GameDefinition[] = [
  millioneh,
  mathdrill,
  sprint,
  capitals,
  party,
  daily,
  duel,
  quiz,
  homework,
  quiznight,
];

export function gameNamed(name: string): GameDefinition | undefined {
  return GAMES.find((game) => game.name === name);
}
