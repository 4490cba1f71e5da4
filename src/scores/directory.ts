import type { BoardName } from '../engine/board.ts';
import { foldAccents } from '../text/fold.ts';
import type { Language } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import { boardId } from './board.ts';
import { Boards } from './boards.ts';
import { TEXT } from './text/index.ts';

type PackLister = (
  scope: string,
) => Promise<
  readonly { readonly id: string; readonly name: string; readonly isHidden?: boolean }[]
>;

/** Which boards can be named in a server, and how a name is matched to one. */
export class BoardDirectory {
  readonly #boards: Boards;
  readonly #packsOf: PackLister;

  constructor(boards: Boards, packsOf: PackLister) {
    this.#boards = boards;
    this.#packsOf = packsOf;
  }

  /** One board of each main game. */
  featured(): BoardName[] {
    return [...this.#boards.rules].flatMap(([game, { featured }]) =>
      featured ? [{ game, variant: featured }] : [],
    );
  }

  /** Tells whether a board may be shown to everyone. A hidden pack's may not. */
  async publicIn(scope: string): Promise<(name: BoardName) => boolean> {
    const hidden = (await this.#packsOf(scope)).filter(({ isHidden }) => isHidden);
    return ({ variant }) => !hidden.some(({ id }) => id === variant);
  }

  /** The featured ones, those played on, and then the empty ones. */
  async all(scope: string, allowHidden = false): Promise<BoardName[]> {
    const packs = await this.#packsOf(scope);
    const unplayed = [...this.#boards.rules]
      .map(([game, { variants }]): BoardName[] =>
        variants === 'packs'
          ? packs.map(({ id, name }) => ({ game, variant: id, packName: name }))
          : variants.map((variant) => this.#boards.current(scope, { game, variant })),
      )
      // So that a game with many boards cannot push one with few out of the suggestions.
      .sort((a, b) => a.length - b.length);
    // A month that is over waits only to be announced.
    const played = (await this.#boards.played(scope, 'all')).map(({ name }) =>
      this.#boards.current(scope, name),
    );
    const names = [...this.featured(), ...played, ...unplayed.flat()];
    const shown = allowHidden ? names : names.filter(await this.publicIn(scope));
    return [...new Map(shown.map((name) => [boardId(name), name])).values()];
  }

  async suggest(
    scope: string,
    language: Language,
    allowHidden = false,
  ): Promise<{ name: string; value: string }[]> {
    return (await this.all(scope, allowHidden)).map((name) => ({
      name: this.#boards.titleOf(name, language),
      value: boardId(name),
    }));
  }

  /** By the id that autocomplete sends, or by what someone might type instead, such as "add". */
  async find(
    scope: string,
    typed: string,
    language: Language,
    allowHidden = false,
  ): Promise<BoardName> {
    const played = await this.#boards.period(scope, typed, 'all');
    if (played && (allowHidden || (await this.publicIn(scope))(played.name))) return played.name;
    const names = await this.all(scope, allowHidden);
    const titleOf = (name: BoardName): string => foldAccents(this.#boards.titleOf(name, language));
    const text = foldAccents(typed.trim());
    const words = text.split(/\s+/);
    const found =
      names.find((name) => boardId(name) === typed || titleOf(name) === text) ??
      names.find((name) => name.game === text) ??
      names.find((name) =>
        words.every((word) => `${titleOf(name)} ${boardId(name)}`.includes(word)),
      );
    if (!found) throw new Refusal(TEXT.say('noSuchBoard'));
    return found;
  }
}
