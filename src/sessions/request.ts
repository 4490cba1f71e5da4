import { isServer } from '../base/scope.ts';
import type { Player } from '../engine/game.ts';
import type { Form, Screen } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';

/**
 * How a write to Discord went: it was `shown`; the message is `gone`; the token is `spent` and
 * useless from now on; or it `failed` in a way that may pass.
 */
export type Delivery = 'shown' | 'gone' | 'spent' | 'failed';

export interface Drawing {
  /** Put before each move to make a component's id. */
  readonly movePrefix?: string;
  /** The message has this screen's pictures already, so they need no new upload. */
  readonly keepPictures?: boolean;
  /** Where it is shown, since a server may be refused uploads, and the language to say so in. */
  readonly scope?: string;
  readonly language?: Language;
}

/** A command, press or form that awaits its one answer. No method ever rejects. */
export interface Request {
  readonly id: string;
  readonly token: string;
  readonly receivedAt: number;
  readonly player: Player;
  /** Unlike the player's name, it is theirs alone, and the same in every server. */
  readonly username: string;
  /** The server's language if it has set one, and otherwise the player's. */
  readonly language: Language;
  /** The player's, whatever the server has set. */
  readonly ownLanguage: Language;
  readonly scope: string;
  readonly channelId: string;
  /** The message that was pressed, if any. */
  readonly messageId: string | undefined;
  /** What was picked in a menu or typed in a form. */
  readonly value: string;
  readonly canManageServer: boolean;
  /** A manager, or a holder of the server's staff role: they run packs, homework and games. */
  readonly isStaff: boolean;
  /** Staff, or one of Discord's moderators. Either may take over a channel's game. */
  readonly isModerator: boolean;
  readonly roleIds: readonly string[];
  /** False where only a user has installed the app, so that the bot cannot reach the channel. */
  readonly isBotHere: boolean;
  /** Discord's permission bits, in this channel. */
  readonly permissions: { readonly bot: bigint; readonly member: bigint };
  /** Discord will show any reply to this player alone: they use their own app where apps may not post. */
  readonly isForcedPrivate: boolean;

  /** What was typed in one box of a form that has several. */
  typedIn(box: string): string;
  /** Says that the answer will be a new message, in case it is slow and has to be deferred. */
  willReply(isPrivate: boolean): void;
  reply(screen: Screen<string>, isPrivate: boolean, drawing?: Drawing): Promise<Delivery>;
  /** A private line of markdown. It may follow `acknowledge`. */
  tell(text: string): Promise<Delivery>;
  /** A private line of markdown, after the request has had its answer. */
  addWord(text: string): Promise<Delivery>;
  /**
   * Leaves the pressed message to `token` as it is now, and shows `line` in a new private one.
   * From then on, `token` and a private `reply` draw on that.
   */
  moveAside(line: string): Promise<Delivery>;
  /** Deletes what `tell` said. */
  retract(): Promise<Delivery>;
  /** Redraws the message that was pressed. */
  update(screen: Screen<string>, drawing?: Drawing): Promise<Delivery>;
  /** Answers a press and changes nothing. */
  acknowledge(): Promise<Delivery>;
  openForm(form: Form<string>, drawing?: Drawing): Promise<Delivery>;
  /** False once the request has been deferred. */
  readonly canOpenForm: boolean;
}

export function isAloneWithBot({ scope, isBotHere }: Request): boolean {
  return !isServer(scope) && isBotHere;
}

/** Edits a message later on, through the token of a request that drew it. */
export interface Editor {
  redraw(token: string, screen: Screen<string>, drawing: Drawing): Promise<Delivery>;
  rewriteLine(token: string, line: string): Promise<Delivery>;
  /** Which message that is, for editing it through its channel once the token has expired. */
  messageIdOf(token: string): Promise<string | undefined>;
}
