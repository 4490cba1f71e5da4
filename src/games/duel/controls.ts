import { arg, control } from '../../engine/control.ts';

const DUEL = { id: arg.text };

export const PLAY = control('duel:play', DUEL);
/** Makes an open challenge, in the server's default pack. */
export const OPEN = control('duel:open', {});
export const DECLINE = control('duel:decline', DUEL);
export const REMATCH = control('duel:rematch', DUEL);
/** On a player's own closing screen, since the post may be far up the channel. */
export const RESULT = control('duel:result', DUEL);
