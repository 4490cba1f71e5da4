import { MessageType } from 'discord.js';
import type { Clock } from '../../base/clock.ts';
import { APPLICATION_ID, BOT_USER } from './application.ts';
import type { Upload } from './body.ts';
import { NO_CONTENT, present, revise, type Content } from './content.ts';
import type { Fields } from './fields.ts';
import type { Files } from './files.ts';
import { overflowOf } from './history.ts';
import { ApiError } from './api-error.ts';
import { DEFAULT_MENTIONS, NO_PINGS, pingsOf, type Pings } from './pings.ts';
import type { Servers } from './servers.ts';
import { InteractionType, MessageFlag, type InteractionMetadata, type Message } from './wire.ts';

export interface Change {
  /** `forget` is a message pushed out of a bounded history. */
  readonly kind: 'create' | 'edit' | 'delete' | 'forget';
  readonly message: Message;
}

/** Where a new message goes, and the interaction that it answers if it is not a post. */
export interface Cause {
  readonly channelId: string;
  readonly metadata?: InteractionMetadata;
  readonly isForcedPrivate?: boolean;
}

interface StoredMessage {
  message: Message;
  content: Content;
  readonly pings: Pings;
  mentions: Pings;
  /** A deleted message is kept, because a slow client can still press its buttons. */
  deleted: boolean;
}

/** An ephemeral message is for the user whose interaction it answers, and no one else. */
export function canSee(userId: string, message: Message): boolean {
  return (
    !(message.flags & MessageFlag.ephemeral) || message.interaction_metadata?.user.id === userId
  );
}

function typeOf(metadata: InteractionMetadata | undefined): MessageType {
  if (!metadata) return MessageType.Default;
  return metadata.type === InteractionType.command
    ? MessageType.ChatInputCommand
    : MessageType.Reply;
}

/** Every channel's messages. A `Message` never changes: an edit makes a new one. */
export class Messages {
  readonly #clock: Clock;
  readonly #nextId: () => string;
  readonly #files: Files;
  readonly #servers: Servers;
  #historyLimit: number;
  readonly #byId = new Map<string, StoredMessage>();
  readonly #byChannel = new Map<string, Set<StoredMessage>>();
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(
    clock: Clock,
    nextId: () => string,
    files: Files,
    servers: Servers,
    historyLimit: number,
  ) {
    this.#clock = clock;
    this.#nextId = nextId;
    this.#files = files;
    this.#servers = servers;
    this.#historyLimit = historyLimit;
  }

  get(id: string): Message | undefined {
    const entry = this.#byId.get(id);
    return entry?.deleted ? undefined : entry?.message;
  }

  lastSeen(id: string): Message | undefined {
    return this.#byId.get(id)?.message;
  }

  contentOf(id: string): Content | undefined {
    const entry = this.#byId.get(id);
    return entry?.deleted ? undefined : entry?.content;
  }

  pingsOf(id: string): Pings {
    return this.#byId.get(id)?.pings ?? NO_PINGS;
  }

  mentionsOf(id: string): Pings {
    return this.#byId.get(id)?.mentions ?? NO_PINGS;
  }

  inChannel(channelId: string): Message[] {
    const entries = [...(this.#byChannel.get(channelId) ?? [])];
    return entries.filter(({ deleted }) => !deleted).map(({ message }) => message);
  }

  limitHistory(limit: number): void {
    this.#historyLimit = limit;
    for (const channelId of this.#byChannel.keys()) this.#trim(channelId);
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  create(cause: Cause, body: Fields, uploads: readonly Upload[]): Message {
    const content = this.#revise(cause.channelId, NO_CONTENT, body, uploads);
    const pings = this.#mentions(cause.channelId, cause.metadata, content, body);
    return this.#add(cause, content, Number(body['flags'] ?? 0), pings);
  }

  /** The "thinking" message that stands in for a deferred reply. */
  createPlaceholder(cause: Cause, flags: number): Message {
    return this.#add(cause, NO_CONTENT, flags | MessageFlag.loading, NO_PINGS);
  }

  edit(id: string, body: Fields, uploads: readonly Upload[]): Message {
    const entry = this.#live(id);
    const content = this.#revise(entry.message.channel_id, entry.content, body, uploads);
    const { channel_id: channelId, interaction_metadata: metadata } = entry.message;
    // The first message's `allowed_mentions` are forgotten.
    if ('content' in body) entry.mentions = this.#mentions(channelId, metadata, content, body);
    entry.message = {
      ...entry.message,
      ...present(content),
      flags: entry.message.flags & ~MessageFlag.loading,
      edited_timestamp: this.#timestamp(),
    };
    this.#setContent(entry, content);
    this.#announce('edit', entry);
    return entry.message;
  }

  /** Takes back a message from an earlier run. They must come oldest first. */
  restore(message: Message, content: Content): void {
    this.#keep({ ...message, ...present(content) }, content, NO_PINGS);
  }

  delete(id: string): void {
    const entry = this.#live(id);
    entry.deleted = true;
    this.#setContent(entry, NO_CONTENT);
    this.#announce('delete', entry);
  }

  #add(cause: Cause, content: Content, asked: number, pings: Pings): Message {
    const { channelId, metadata, isForcedPrivate } = cause;
    const flags = isForcedPrivate ? asked | MessageFlag.ephemeral : asked;
    const message: Message = {
      id: this.#nextId(),
      channel_id: channelId,
      type: typeOf(metadata),
      author: BOT_USER,
      application_id: metadata && APPLICATION_ID,
      webhook_id: metadata && APPLICATION_ID,
      ...present(content),
      flags,
      timestamp: this.#timestamp(),
      edited_timestamp: null,
      interaction_metadata: metadata,
    };
    const entry = this.#keep(message, content, flags & MessageFlag.ephemeral ? NO_PINGS : pings);
    this.#announce('create', entry);
    this.#trim(channelId);
    return message;
  }

  #keep(message: Message, content: Content, pings: Pings): StoredMessage {
    const entry: StoredMessage = {
      message,
      content: NO_CONTENT,
      pings,
      mentions: pings,
      deleted: false,
    };
    const history = this.#byChannel.get(message.channel_id) ?? new Set();
    this.#byChannel.set(message.channel_id, history.add(entry));
    this.#byId.set(message.id, entry);
    this.#setContent(entry, content);
    return entry;
  }

  #trim(channelId: string): void {
    const history = this.#byChannel.get(channelId);
    if (!history || history.size <= this.#historyLimit) return;
    const messages = Array.from(history, ({ message }) => message);
    const overflow = new Set(overflowOf(messages, this.#historyLimit));
    for (const entry of history) {
      if (!overflow.has(entry.message)) continue;
      history.delete(entry);
      this.#byId.delete(entry.message.id);
      this.#setContent(entry, NO_CONTENT);
      if (!entry.deleted) this.#announce('forget', entry);
    }
  }

  #revise(channelId: string, before: Content, body: Fields, uploads: readonly Upload[]): Content {
    if (uploads.length > 0 && this.#servers.around(channelId)?.mayUpload === false)
      throw new ApiError(400001);
    return revise(before, body, uploads, ({ name, data }, description) =>
      this.#files.describe(channelId, name, data, description),
    );
  }

  #mentions(
    channelId: string,
    metadata: Cause['metadata'],
    { text }: Content,
    body: Fields,
  ): Pings {
    const allowed = body['allowed_mentions'] ?? DEFAULT_MENTIONS[metadata ? 'interaction' : 'post'];
    return pingsOf(text, allowed, this.#servers.around(channelId));
  }

  #setContent(entry: StoredMessage, content: Content): void {
    this.#files.replace(entry.content.files, content.files);
    entry.content = content;
  }

  #live(id: string): StoredMessage {
    const entry = this.#byId.get(id);
    if (!entry || entry.deleted) throw new ApiError(10008);
    return entry;
  }

  #announce(kind: Change['kind'], { message }: StoredMessage): void {
    for (const listener of this.#listeners) listener({ kind, message });
  }

  #timestamp(): string {
    return new Date(this.#clock.now()).toISOString();
  }
}
