import type { Image } from '../questions/question.ts';
import type { Sketch } from '../pictures/picture.ts';
import type { Route } from './control.ts';

/**
 * What a message shows, in no platform's terms. Only what a player may know goes in one.
 * `Move` names the moves that its controls may make: none, outside a live game.
 */
export interface Screen<Move extends string = never> extends Panel {
  /** Markdown above the panel. It can be edited alone, which is how countdowns tick. */
  readonly line?: string;
  /** The ids of those whom the line may ping. Nobody else ever is. */
  readonly pings?: { readonly users?: readonly string[]; readonly roles?: readonly string[] };
  /** How the last answer went: a panel of its own, above this one. */
  readonly verdict?: Panel;
  readonly morePanels?: readonly Panel[];
  readonly rows?: readonly Row<Move>[];
  readonly download?: Download;
  /** For a live game: the screen is shown at once, and gains this `picture` when it is drawn. */
  readonly latePicture?: { readonly name: string; readonly sketch: () => Promise<Sketch> };
}

/** `text` and field values are markdown, so pass others' words through `literal`. */
export interface Panel {
  readonly title?: string;
  readonly text?: string;
  readonly tone?: Tone;
  readonly fields?: readonly Field[];
  readonly footer?: string;
  readonly picture?: Picture;
  readonly icon?: Picture;
}

export type Tone = 'plain' | 'right' | 'wrong' | 'prize' | 'quiet';

export interface Field {
  readonly name: string;
  readonly value: string;
  readonly inline?: boolean;
}

export interface Picture {
  readonly name: string;
  readonly alt: string;
  /** Where it is, or the file itself. */
  readonly source: Image['source'] | Buffer;
}

export interface Download {
  readonly name: string;
  readonly bytes: Buffer;
}

/** A `move` goes to the rules of a live game. A `route` goes to a command, and works for good. */
export type Target<Move extends string> =
  { readonly move: Move; readonly index?: number } | { readonly route: Route };

export type Button<Move extends string = never> = Target<Move> & {
  readonly label: string;
  readonly style?: 'main' | 'right' | 'wrong';
  readonly disabled?: boolean;
};

export type Menu<Move extends string = never> = Target<Move> & {
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
  /** Any number may be picked, even none. The request's value has commas between them. */
  readonly takesSeveral?: boolean;
  readonly disabled?: boolean;
};

export interface MenuOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  /** Shown as picked already. */
  readonly default?: boolean;
}

export type Row<Move extends string = never> = readonly Button<Move>[] | Menu<Move>;

/** A dialog with one to five items, of which its `text` is one. */
export type Form<Move extends string = never> = Target<Move> & {
  readonly title: string;
  /** Markdown, above the boxes. */
  readonly text?: string;
  readonly boxes: readonly (TextBox | TickBoxes)[];
};

/** One to ten, of which one or more must be ticked. The value has commas between their values. */
export interface TickBoxes extends Pick<TextBox, 'name' | 'label' | 'hint'> {
  readonly options: readonly MenuOption[];
}

export interface TextBox {
  /** Only needed where a form has several. */
  readonly name?: string;
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly maxLength: number;
  readonly isLong?: boolean;
  readonly isOptional?: boolean;
}
