import type { Locks } from '../base/locks.ts';
import type { Recent } from '../base/recent.ts';
import type { Availability } from '../packs/availability.ts';
import type { PackLibrary } from '../packs/library.ts';
import type { QuestionPicker } from '../packs/question-picker.ts';
import type { Settings } from '../servers/settings.ts';
import type { Runtime } from '../sessions/runtime.ts';
import type { Sessions } from '../sessions/sessions.ts';
import type { Challenges } from './challenges.ts';
import type { Posts } from './posts.ts';

/** What a game can reach, outside its pure rules. */
export interface Parts extends Runtime {
  readonly sessions: Sessions;
  readonly library: PackLibrary;
  readonly picker: QuestionPicker;
  readonly availability: Availability;
  readonly settings: Settings;
  readonly challenges: Challenges;
  readonly posts: Posts;
  /** For what a game does one at a time. Its keys say which game's they are. */
  readonly locks: Locks;
  /** Likewise for what it does only once, as far as a day's memory tells. */
  readonly recent: Recent;
}
