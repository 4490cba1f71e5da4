import type { BackgroundTasks } from '../base/background-tasks.ts';
import type { Clock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import type { Players } from '../players/players.ts';
import type { Decks } from '../questions/capitals/deck.ts';
import type { Boards } from '../scores/boards.ts';
import type { Collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Store } from '../store/store.ts';
import type { Language } from '../text/language.ts';
import type { Channels } from './channels.ts';
import type { Editor } from './request.ts';

/** What running a game takes. */
export interface Runtime {
  readonly clock: Clock;
  readonly log: Log;
  readonly tasks: BackgroundTasks;
  readonly store: Store;
  readonly records: RecordStore;
  readonly collections: readonly Collection[];
  readonly editor: Editor;
  readonly channels: Channels;
  readonly boards: Boards;
  readonly players: Players;
  readonly decks: Readonly<Record<Language, Decks>>;
  readonly newSeed: () => number;
  /** Whether players' presses can reach the bot just now. */
  readonly isOnline: () => boolean;
}
