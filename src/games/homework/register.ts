import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import type { Assignment, PupilEntry } from './assignment.ts';

export interface Pupil {
  readonly id: string;
  readonly name: string;
  readonly username?: string;
  /** The roles that they have begun homework for. Homework for anyone is a class of its own. */
  readonly classes: Set<string | undefined>;
}

/** Who is in which class, as far as homework tells: the bot can't list a role's members. */
export class Register {
  readonly #pupils = new Map<string, Pupil>();

  /** The names that are noted last are kept. */
  note({ roleId }: Assignment, { player: { id, name }, notes }: PupilEntry): void {
    const { classes = new Set<string | undefined>(), username } = this.#pupils.get(id) ?? {};
    classes.add(roleId);
    this.#pupils.set(id, { id, name, username: notes?.username ?? username, classes });
  }

  byName(language: Language): Pupil[] {
    const { compare } = FORMATS(language);
    return [...this.#pupils.values()].sort((a, b) => compare(a.name, b.name));
  }
}

/** How a sheet's row begins. A spreadsheet would round a bare id, and Discord reads the mention. */
export function pupilCells({ id, name, username = '' }: Pupil): string[] {
  return [name, username, `<@${id}>`];
}
