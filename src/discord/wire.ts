import {
  type APIMessage,
  DiscordAPIError,
  type InteractionResponseType,
  MessageFlags,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { type Clock, MINUTE, SECOND } from '../base/clock.ts';
import type { Screen } from '../engine/screen.ts';
import type { Log } from '../base/log.ts';
import type { Delivery, Drawing, Editor } from '../sessions/request.ts';
import { AnswerQueue } from './answer-queue.ts';
import { type BackOff, Dropped } from './back-off.ts';
import { type Bodies, type Body, sendBody } from './bodies.ts';
import { isHeavy, NO_MENTIONS } from './message-body.ts';
import { restOptions } from './rest-options.ts';

/**
 * `repeated`: Discord had an answer already, from a retry or from a duplicate delivery.
 * `rejected`: it refused what the message says, and still awaits an answer.
 */
export type Receipt = Delivery | 'repeated' | 'rejected';

/** Discord allows 3 seconds, and the journey both ways takes some of them. */
const DEFER_AFTER = 1.5 * SECOND;
/** An interaction that arrives old still gets the chance of an answer in one call. */
const SHORTEST_PATIENCE = SECOND / 4;
/** Enough for Discord's largest file, at one megabit a second. */
const TIME_TO_UPLOAD = 2 * MINUTE;

interface Addressed {
  readonly id: string;
  readonly token: string;
}

interface WireParts {
  readonly apiUrl: string | undefined;
  readonly applicationId: () => string;
  readonly backOff: BackOff;
  readonly clock: Clock;
  readonly log: Log;
  readonly bodies: Bodies;
}

/**
 * The calls that an interaction's token allows. They take the token rather than a discord.js
 * interaction, so that they also work after a restart. None of them rejects.
 */
export class Wire implements Editor {
  readonly #queue: AnswerQueue;
  /** Answers have three seconds, so they never wait for a connection behind edits. */
  readonly #answers: REST;
  readonly #rest: REST;
  readonly #uploads: REST;
  readonly #applicationId: () => string;
  readonly #log: Log;
  readonly #bodies: Bodies;

  constructor({ apiUrl, applicationId, backOff, clock, log, bodies }: WireParts) {
    this.#queue = new AnswerQueue(backOff, clock, log);
    this.#answers = new REST(restOptions(apiUrl, this.#queue));
    const options = {
      ...restOptions(apiUrl, backOff),
      // discord.js would hold these to 50 a second, though Discord exempts them.
      globalRequestsPerSecond: Infinity,
    };
    this.#rest = new REST(options);
    this.#uploads = new REST({ ...options, timeout: TIME_TO_UPLOAD });
    this.#applicationId = applicationId;
    this.#log = log;
    this.#bodies = bodies;
  }

  /** Does the `work` of an interaction that has just arrived, unless it is beyond answering. */
  admit(id: string, work: () => Promise<void>): Promise<void> {
    return this.#queue.admit(id, work);
  }

  answer(interaction: Addressed, type: InteractionResponseType, data?: object): Promise<Receipt> {
    return this.#answerReceipt(this.#callBack(interaction, type, data));
  }

  answerWith(
    interaction: Addressed,
    type: InteractionResponseType,
    body: Body,
    isPrivate: boolean,
  ): Promise<Receipt> {
    const flags = visibility(isPrivate);
    return this.#answerReceipt(
      sendBody(body, ({ data, files }) =>
        this.#callBack(interaction, type, { ...data, flags }, files),
      ),
    );
  }

  /** How long an answer may be worked on before it must be deferred. */
  patienceFor(id: string): number {
    return Math.max(DEFER_AFTER - this.#queue.ageOf(id), SHORTEST_PATIENCE);
  }

  async edit(token: string, body: Body): Promise<Delivery> {
    return asDelivery(await this.tryEdit(token, body));
  }

  /** As `edit`, but it tells a refused message from a useless token. */
  tryEdit(token: string, body: Body): Promise<Receipt> {
    const path = this.#messagePath(token);
    return this.#receiptOf(
      sendBody(body, (sent) =>
        this.#restFor(sent).patch(path, { body: sent.data, files: sent.files, auth: false }),
      ),
    );
  }

  /** `onSent` is given the new message's id. */
  followUp(
    token: string,
    message: Body,
    isPrivate: boolean,
    onSent: (id: string) => void,
  ): Promise<Delivery> {
    const flags = visibility(isPrivate);
    const path = Routes.webhook(this.#applicationId(), token);
    const sending = sendBody(message, ({ data, files }) =>
      this.#restFor(message).post(path, { body: { ...data, flags }, files, auth: false }),
    );
    return this.#deliver(sending.then((sent) => onSent((sent as APIMessage).id)));
  }

  remove(token: string, messageId?: string): Promise<Delivery> {
    return this.#deliver(this.#rest.delete(this.#messagePath(token, messageId), { auth: false }));
  }

  bodyOf(screen: Screen<string>, drawing?: Drawing): Promise<Body> {
    return this.#bodies.of(screen, drawing);
  }

  async redraw(token: string, screen: Screen<string>, drawing: Drawing): Promise<Delivery> {
    return this.edit(token, await this.bodyOf(screen, drawing));
  }

  rewriteLine(token: string, content: string): Promise<Delivery> {
    return this.edit(token, { data: { content, allowed_mentions: NO_MENTIONS }, files: undefined });
  }

  messageIdOf(token: string): Promise<string | undefined> {
    return this.#rest.get(this.#messagePath(token), { auth: false }).then(
      (message) => (message as APIMessage).id,
      (error: unknown) => void this.#read(error),
    );
  }

  #callBack(
    { id, token }: Addressed,
    type: InteractionResponseType,
    data?: object,
    files?: Body['files'],
  ): Promise<unknown> {
    const path = Routes.interactionCallback(id, token);
    return this.#answers.post(path, { body: { type, data }, files, auth: false });
  }

  #answerReceipt(call: Promise<unknown>): Promise<Receipt> {
    return call.then(shown, (error: unknown) => {
      if (!(error instanceof Dropped)) return this.#read(error);
      this.#queue.noteDropped();
      return 'spent';
    });
  }

  /** With no id, the token's own message. */
  #messagePath(token: string, messageId?: string): `/${string}` {
    const [secret = '', followUpId] = token.split(' ');
    return Routes.webhookMessage(this.#applicationId(), secret, messageId ?? followUpId);
  }

  #restFor(body: Body): REST {
    return isHeavy(body) ? this.#uploads : this.#rest;
  }

  #deliver(call: Promise<unknown>): Promise<Delivery> {
    return this.#receiptOf(call).then(asDelivery);
  }

  #receiptOf(call: Promise<unknown>): Promise<Receipt> {
    return call.then(shown, (error: unknown) => this.#read(error));
  }

  #read(err: unknown): Receipt {
    // `BackOff` has logged why.
    if (err instanceof Dropped) return 'failed';
    const code = err instanceof DiscordAPIError ? err.code : undefined;
    if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return 'repeated';
    if (code === RESTJSONErrorCodes.UnknownMessage || code === RESTJSONErrorCodes.UnknownChannel)
      return 'gone';
    this.#log.warn({ err }, 'A message did not reach Discord.');
    if (!(err instanceof DiscordAPIError && isRefusal(err))) return 'failed';
    return err.status === 400 || err.status === 413 ? 'rejected' : 'spent';
  }
}

/** Discord's own refusals would be repeated, and count towards a ban. A proxy's errors may pass. */
export function isRefusal({ code, status }: DiscordAPIError): boolean {
  return Boolean(code) || [400, 401, 403].includes(status);
}

/** A token whose own message, from now on, is one of its follow-ups. */
export function followUpToken(token: string, messageId: string): string {
  return `${token} ${messageId}`;
}

export function visibility(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}

function asDelivery(receipt: Receipt): Delivery {
  return receipt === 'repeated' || receipt === 'rejected' ? 'spent' : receipt;
}

function shown(): Delivery {
  return 'shown';
}
