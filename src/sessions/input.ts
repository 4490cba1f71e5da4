import type { Interruption } from '../engine/game.ts';
import type { MoveId } from '../engine/move-id.ts';
import type { Form, Screen } from '../engine/screen.ts';
import type { Language, Phrase } from '../text/language.ts';
import type { Request } from './request.ts';

/** Something that happens to a live game. */
export type Input =
  | ({ readonly kind: 'press'; readonly request: Request } & Omit<MoveId, 'game' | 'sessionId'>)
  /** Shows the game in a new message. */
  | { readonly kind: 'open'; readonly request: Request }
  /** Time has passed; a deadline passed while the bot was down; presses cannot reach it now. */
  | { readonly kind: 'wake' | 'void' | 'cut-off' }
  | { readonly kind: 'end'; readonly why: Interruption }
  | { readonly kind: 'forget'; readonly playerId: string };

export interface Queued {
  readonly input: Input;
  readonly at: number;
}

/** What a request is owed once its batch is saved. */
export type Reply = { readonly request: Request; readonly isAside?: boolean } & (
  | { readonly how: 'open' | 'update' | 'stale' }
  | { readonly how: 'refuse' | 'confirm'; readonly text: Phrase }
  | { readonly how: 'aside'; readonly screen: (language: Language) => Screen<string> }
  | { readonly how: 'form'; readonly form: Form<string> }
);
