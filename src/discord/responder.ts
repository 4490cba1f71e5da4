import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  ComponentType,
  InteractionResponseType as Callback,
  type MessageComponentInteraction,
  type ModalSubmitFields,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { BackgroundTasks } from '../base/background-tasks.ts';
import type { Clock } from '../base/clock.ts';
import { scopeOf } from '../base/scope.ts';
import type { Player } from '../engine/game.ts';
import type { Form, Screen } from '../engine/screen.ts';
import type { Delivery, Drawing, Request } from '../sessions/request.ts';
import { type Language, languageOf } from '../text/language.ts';
import type { Body } from './bodies.ts';
import { isInThread } from './lean-client.ts';
import { FORM_FIELD, formBody, isHeavy } from './message-body.ts';
import { playerOf } from './player-of.ts';
import type { Rights } from './rights.ts';
import { TEXT } from './text/index.ts';
import { followUpToken, type Receipt, visibility, type Wire } from './wire.ts';

export type Answerable =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

type Sender = Pick<Answerable, 'locale' | 'memberPermissions' | 'appPermissions'>;

/** What a deferral leaves to be edited: the message that was pressed, or a placeholder. */
type Holding = 'pressed' | 'private' | 'public';

/** Answers one interaction exactly once, and defers it if the answer is slow. */
export class Responder implements Request {
  readonly id: string;
  token: string;
  readonly receivedAt: number;
  readonly scope: string;
  readonly channelId: string;
  readonly messageId: string | undefined;
  readonly player: Player;
  readonly username: string;
  readonly language: Language;
  readonly value: string;
  readonly isBotHere: boolean;
  readonly canManageServer: boolean;
  readonly isStaff: boolean;
  readonly isModerator: boolean;
  readonly roleIds: readonly string[];

  readonly #sender: Sender;
  readonly #isInThread: boolean;
  readonly #fields: ModalSubmitFields | undefined;
  readonly #wire: Wire;
  readonly #cancelDeferral: () => void;
  #holding: Holding;
  #deferral: Promise<Receipt> | undefined;
  #followUpId: string | undefined;

  constructor(
    interaction: Answerable,
    language: Language,
    rights: Rights,
    wire: Wire,
    clock: Clock,
    tasks: BackgroundTasks,
  ) {
    this.id = interaction.id;
    this.token = interaction.token;
    this.receivedAt = clock.now();
    this.channelId = interaction.channelId ?? interaction.user.id;
    this.scope = scopeOf(interaction.guildId, this.channelId);
    this.messageId = interaction.isChatInputCommand() ? undefined : interaction.message?.id;
    this.player = playerOf(interaction.user, interaction.member, language);
    this.username = interaction.user.username;
    this.language = language;
    this.canManageServer = rights.canManageServer;
    this.isStaff = rights.isStaff;
    this.isModerator = rights.isModerator;
    this.roleIds = rights.roleIds;
    // Not the interaction itself, which holds a copy of the whole message.
    const { locale, memberPermissions, appPermissions } = interaction;
    const owners = interaction.authorizingIntegrationOwners;
    this.#sender = { locale, memberPermissions, appPermissions };
    this.#isInThread = isInThread(interaction);
    this.isBotHere = Boolean(owners[ApplicationIntegrationType.GuildInstall]);
    this.#fields = interaction.isModalSubmit() ? interaction.fields : undefined;
    this.value = interaction.isStringSelectMenu()
      ? interaction.values.join()
      : this.typedIn(FORM_FIELD);
    this.#wire = wire;
    this.#holding = this.messageId ? 'pressed' : 'private';
    this.#cancelDeferral = clock.after(wire.patienceFor(this.id), () => tasks.track(this.#defer()));
  }

  get ownLanguage(): Language {
    return languageOf(this.#sender.locale);
  }

  get permissions(): Request['permissions'] {
    const { appPermissions, memberPermissions } = this.#sender;
    return { bot: appPermissions.bitfield, member: memberPermissions?.bitfield ?? 0n };
  }

  get isForcedPrivate(): boolean {
    const { memberPermissions } = this.#sender;
    if (!memberPermissions || this.isBotHere) return false;
    const send = this.#isInThread ? 'SendMessagesInThreads' : 'SendMessages';
    return !memberPermissions.has(['UseExternalApps', send]);
  }

  get canOpenForm(): boolean {
    return this.#deferral === undefined;
  }

  typedIn(box: string): string {
    const field = this.#fields?.fields.get(box);
    if (field?.type === ComponentType.CheckboxGroup) return field.values.join();
    return field?.type === ComponentType.TextInput ? field.value : '';
  }

  willReply(isPrivate: boolean): void {
    if (!this.#deferral) this.#holding = isPrivate ? 'private' : 'public';
  }

  async reply(screen: Screen<string>, isPrivate: boolean, drawing?: Drawing): Promise<Delivery> {
    const body = await this.#wire.bodyOf(screen, this.#here(drawing));
    if (screen.download || isHeavy(body)) {
      this.willReply(isPrivate);
      void this.#defer();
    }
    if (!this.#deferral) return this.#answer(Callback.ChannelMessageWithSource, body, isPrivate);
    if ((await this.#deferral) === 'spent') return 'spent';
    if (this.#holding === (isPrivate ? 'private' : 'public')) return this.#fillPlaceholder(body);

    // A placeholder cannot change who sees it, so it makes way for a message that can.
    // While it stands, a follow-up would only fill it in.
    if (this.#holding !== 'pressed' && (await this.#wire.remove(this.token)) === 'failed')
      return 'spent';
    const delivery = await this.#wire.followUp(
      this.token,
      body,
      isPrivate,
      (id) => (this.#followUpId = id),
    );
    // This token cannot edit a follow-up as its own message. The first press will bring one that can.
    return delivery === 'shown' ? 'spent' : delivery;
  }

  tell(text: string): Promise<Delivery> {
    return this.reply({ line: text }, true);
  }

  async addWord(text: string): Promise<Delivery> {
    const body = await this.#wire.bodyOf({ line: text }, this.#here());
    return this.#wire.followUp(this.token, body, true, () => undefined);
  }

  /**
   * Tells without using up the token's own message. A save that seemed to fail may have stored the
   * token, and a game must not later be drawn over a private word.
   */
  tellApart(text: string): Promise<Delivery> {
    void this.#defer();
    return this.tell(text);
  }

  async moveAside(line: string): Promise<Delivery> {
    await this.acknowledge();
    await this.tell(line);
    if (!this.#followUpId) return 'spent';
    this.token = followUpToken(this.token, this.#followUpId);
    this.#followUpId = undefined;
    this.#holding = 'private';
    return 'shown';
  }

  retract(): Promise<Delivery> {
    // With no follow-up after a deferral, the token's own message is not ours to delete.
    if (this.#deferral && !this.#followUpId) return Promise.resolve('spent');
    return this.#wire.remove(this.token, this.#followUpId);
  }

  async update(screen: Screen<string>, drawing?: Drawing): Promise<Delivery> {
    // An edit keeps the files that it does not mention, but an answer has been seen to drop them.
    const body = await this.#wire.bodyOf(screen, { ...this.#here(drawing), keepPictures: false });
    if (screen.download || isHeavy(body)) {
      if (!this.#deferral) this.#holding = 'pressed';
      void this.#defer();
    }
    if (this.#deferral && (await this.#deferral) === 'spent') return 'spent';
    const delivery = await (this.#deferral
      ? this.#wire.redraw(this.token, screen, this.#here(drawing))
      : this.#answer(Callback.UpdateMessage, body, false));
    if (delivery === 'gone') await this.tell(TEXT(this.language).messageDeleted);
    return delivery;
  }

  async acknowledge(): Promise<Delivery> {
    if (!this.#deferral) this.#holding = 'pressed';
    const receipt = await this.#defer();
    if (this.#holding !== 'pressed') return this.#wire.remove(this.token);
    return deliveryOf(receipt);
  }

  async openForm(form: Form<string>, drawing?: Drawing): Promise<Delivery> {
    if (this.#deferral) return this.tell(TEXT(this.language).formTooLate);
    this.#cancelDeferral();
    const receipt = await this.#wire.answer(this, Callback.Modal, formBody(form, drawing));
    return deliveryOf(receipt);
  }

  #here(drawing?: Drawing): Drawing {
    return { scope: this.scope, language: this.language, ...drawing };
  }

  async #answer(type: Callback, body: Body, isPrivate: boolean): Promise<Delivery> {
    this.#cancelDeferral();
    const receipt = await this.#wire.answerWith(this, type, body, isPrivate);
    if (receipt === 'rejected') return this.#answerPlainly(type);
    if (receipt !== 'repeated') return receipt;
    // The earlier answer is unknown: it may have been a form, or a private word. So what this
    // token edits is unknown too, unless the answer was to make a message of its own.
    if (type === Callback.UpdateMessage || this.#holding === 'pressed') return 'spent';
    return (await this.#wire.edit(this.token, body)) === 'shown' ? 'shown' : 'spent';
  }

  /** If Discord refuses the message, the placeholder must not go on thinking. */
  async #fillPlaceholder(body: Body): Promise<Delivery> {
    const receipt = await this.#wire.tryEdit(this.token, body);
    if (receipt === 'rejected')
      await this.#wire.rewriteLine(this.token, TEXT(this.language).messageRefused);
    return deliveryOf(receipt);
  }

  /** AutoMod may refuse a message. */
  async #answerPlainly(refused: Callback): Promise<Delivery> {
    if (refused === Callback.UpdateMessage)
      return (await this.acknowledge()) === 'shown' ? 'failed' : 'spent';
    await this.#wire.answer(this, Callback.ChannelMessageWithSource, {
      content: TEXT(this.language).messageRefused,
      flags: visibility(true),
    });
    return 'spent';
  }

  #defer(): Promise<Receipt> {
    this.#cancelDeferral();
    this.#deferral ??=
      this.#holding === 'pressed'
        ? this.#wire.answer(this, Callback.DeferredMessageUpdate)
        : this.#wire.answer(this, Callback.DeferredChannelMessageWithSource, {
            flags: visibility(this.#holding === 'private'),
          });
    return this.#deferral;
  }
}

/** For an answer that draws nothing, so that any earlier one will do as well. */
function deliveryOf(receipt: Receipt): Delivery {
  if (receipt === 'rejected') return 'spent';
  return receipt === 'repeated' ? 'shown' : receipt;
}
