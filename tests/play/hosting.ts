import type { Table } from './table.ts';
import type { View } from './player.ts';

/** Presses End Game, and then Y. */
export async function endGame(game: View, by = game.player) {
  return (await game.press('End Game', by)).press('Y');
}

/** Waits until a party at the automatic pace has left its round, however early that ends. */
export async function finishRound(table: Table, text: () => string) {
  const round = () => /Round \d+ of/.exec(text())?.[0];
  for (const open = round(); open && round() === open;) await table.advance(5000);
}
