import { autocompleteData, commandData, type UserFile } from './command-data.ts';
import { readDraft } from './command-line.ts';
import { attachmentOf, type Files } from './files.ts';
import { filledIn, type Filling } from './forms.ts';
import type { Gateway } from './gateway.ts';
import type { BotResponse, Interactions } from './interactions.ts';
import { canSee, type Messages } from './messages.ts';
import type { Identity } from './identity.ts';
import { ApiError, InputError } from './api-error.ts';
import { TEXT } from './text/index.ts';
import type { Registry } from './registry.ts';
import { Resolved } from './resolved.ts';
import type { Settings } from './settings.ts';
import { ComponentType, InteractionType, MAX_FILE_BYTES } from './wire.ts';
import type { Attachment, Command, Message, Modal } from './wire.ts';

/** One interaction, from the user's side. */
export interface Exchange {
  readonly id: string;
  readonly token: string;
  /** The bot's first callback, taken or refused, or else the time-out. It never rejects. */
  readonly response: Promise<BotResponse>;
  /** Like `response`, but it waits past refused callbacks for one that is taken. */
  readonly outcome: Promise<BotResponse>;
  /** The message whose component began this. */
  readonly sourceId: string | undefined;
  /** The form that the bot answered with, once it has. */
  modal(): Modal | undefined;
  /** The token's `@original` message as it is now. */
  original(): Message | undefined;
  followUps(): Message[];
  /** Delivers the very same event again. */
  redeliver(): void;
}

export interface Parts {
  readonly nextId: () => string;
  readonly settings: Readonly<Settings>;
  readonly registry: Registry;
  readonly messages: Messages;
  readonly files: Files;
  readonly interactions: Interactions;
  readonly gateway: Gateway;
  /** Everyone who has signed in, by user id. */
  readonly people: ReadonlyMap<string, Identity>;
}

/** A user in a channel. What Discord's client would not let them do throws an `InputError`. */
export class UserClient {
  readonly userId: string;
  readonly guildId: string | undefined;
  readonly channelId: string;
  readonly #identity: Identity;
  readonly #parts: Parts;

  constructor(identity: Identity, parts: Parts) {
    this.userId = identity.user.id;
    this.guildId = identity.server?.id;
    this.channelId = identity.channelId;
    this.#identity = identity;
    this.#parts = parts;
  }

  commands(): Command[] {
    const { server, context, userInstall } = this.#identity;
    if (server?.hasBot === false && !userInstall) return [];
    return this.#parts.registry.offered(this.guildId, context, userInstall);
  }

  /** What this user can see in this channel, oldest first. */
  messages(): Message[] {
    return this.#parts.messages.inChannel(this.channelId).filter((message) => this.sees(message));
  }

  sees(message: Message): boolean {
    return message.channel_id === this.channelId && canSee(this.userId, message);
  }

  /** Sends a line like `/mathdrill add 10 20`, with `files` under their options' names. */
  send(line: string, files: Readonly<Record<string, UserFile>> = {}): Exchange {
    const draft = readDraft(line, this.commands());
    const resolved = new Resolved(this.#identity.server, this.#parts.people);
    const data = commandData(draft, resolved, (name) => files[name] && this.#upload(files[name]));
    return this.#interact(InteractionType.command, data, undefined, draft.usage.path.join(' '));
  }

  /** Sends a command's `data` unchecked, as an out-of-date client might. */
  sendRaw(data: { readonly name: string; readonly [field: string]: unknown }): Exchange {
    const whole = { id: this.#parts.nextId(), type: 1, ...data };
    return this.#interact(InteractionType.command, whole, undefined, data.name);
  }

  /** Asks for suggestions for the last option of a line like `/highscores game:mil`. */
  autocomplete(line: string): Exchange {
    const data = autocompleteData(readDraft(line, this.commands()));
    return this.#interact(InteractionType.autocomplete, data);
  }

  /** Sends a line with its first suggestion's label for the value, as Discord may after a paste. */
  async sendLabel(line: string): Promise<Exchange> {
    const label = (await this.autocomplete(line).response).choices?.[0]?.name;
    const typed = readDraft(line, this.commands()).entries.at(-1);
    if (!label || !typed) throw new InputError(TEXT.say('noSuggestion'));
    return this.send(`${line.slice(0, typed.start)}${typed.option.name}:"${label}"`);
  }

  /** The button need not be there any more, nor the message: screens go stale. */
  press(messageId: string, customId: string): Exchange {
    const data = { component_type: ComponentType.button, custom_id: customId };
    return this.#interact(InteractionType.component, data, this.#onScreen(messageId));
  }

  pick(messageId: string, customId: string, ...values: string[]): Exchange {
    const data = { component_type: ComponentType.select, custom_id: customId, values };
    return this.#interact(InteractionType.component, data, this.#onScreen(messageId));
  }

  /** Submits the form that `opener` got. `values` go by custom id; one alone fills the first box. */
  submit(
    opener: Pick<Exchange, 'modal' | 'sourceId'>,
    values: Filling | Readonly<Record<string, Filling>> = {},
  ): Exchange {
    const modal = opener.modal();
    if (!modal) throw new InputError(TEXT.say('noForm'));
    const components = filledIn(modal, values);
    const source = opener.sourceId === undefined ? undefined : this.#onScreen(opener.sourceId);
    const data = { custom_id: modal.custom_id, components };
    return this.#interact(InteractionType.modal, data, source);
  }

  #refuses({ components: rows }: Message, { custom_id }: { readonly custom_id?: string }): boolean {
    if (!this.#parts.settings.refusesStalePresses) return false;
    const controls = rows.flatMap(({ components }) => components);
    return !controls.some((control) => control.custom_id === custom_id && !control.disabled);
  }

  #onScreen(messageId: string): Message {
    const message = this.#parts.messages.lastSeen(messageId);
    if (!message || !this.sees(message)) throw new InputError(TEXT.say('notInView'));
    return message;
  }

  #upload({ name, data }: UserFile): Attachment {
    const bytes = Buffer.from(data);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new InputError(TEXT.say('fileTooLarge', name, MAX_FILE_BYTES / 2 ** 20));
    }
    const file = this.#parts.files.describe(this.channelId, name, bytes);
    this.#parts.files.publishFromUser(file);
    return attachmentOf(file);
  }

  #interact(type: number, data: object, message?: Message, name?: string): Exchange {
    const { nextId, interactions, messages, gateway } = this.#parts;
    const { user, owners, channelId, userInstall, isForcedPrivate } = this.#identity;
    const id = nextId();
    const metadata = { id, type, user, name, authorizing_integration_owners: owners };
    const sourceId = message?.id;
    const first = deferred();
    const last = deferred();
    let modal: Modal | undefined;
    const opening = { channelId, metadata, sourceId, userInstall, isForcedPrivate };
    const interaction = interactions.open(opening, (got) => {
      modal = got.modal;
      first.resolve(got);
      if (!got.refusal) last.resolve(got);
    });

    const { token } = interaction;
    const own = JSON.stringify({ id, type, token, data, message });
    const json = `{${this.#identity.sharedJson()},${own.slice(1)}`;
    const deliver = (): void => gateway.dispatch(this.guildId, 'INTERACTION_CREATE', json);
    if (message && type === InteractionType.component && this.#refuses(message, data)) {
      const refused = { refusal: new ApiError(50035) };
      for (const { resolve } of [first, last]) resolve(refused);
    } else deliver();
    return {
      id,
      token,
      sourceId,
      response: first.promise,
      outcome: last.promise,
      modal: () => modal,
      original: () => messages.get(interaction.originalId ?? ''),
      followUps: () => (interaction.followUpIds ?? []).flatMap((each) => messages.get(each) ?? []),
      redeliver: deliver,
    };
  }
}

function deferred(): { promise: Promise<BotResponse>; resolve: (response: BotResponse) => void } {
  let resolve: (response: BotResponse) => void = () => {};
  const promise = new Promise<BotResponse>((settle) => (resolve = settle));
  return { promise, resolve };
}
