import type { Exchange, UserClient, StandIn } from '../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../src/dev/stand-in/wire.ts';
import type { Pace } from './pace.ts';

/** Everything that a message says, as one text. */
export function textOf(message: Message | undefined) {
  const parts = (message?.embeds ?? []).flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.map(({ name, value }) => `${name}: ${value}`),
    footer?.text,
  ]);
  return [message?.content, ...parts].filter(Boolean).join('\n');
}

export function controlsOf(message: Message) {
  return message.components.flatMap(({ components }) => components);
}

/** A user, whose every action waits until the bot has done all it is going to. */
export class Player {
  readonly client: UserClient;
  readonly standIn: StandIn;
  readonly settle: () => Promise<void>;
  readonly pace: Pace;

  constructor(client: UserClient, standIn: StandIn, settle: () => Promise<void>, pace: Pace) {
    this.client = client;
    this.standIn = standIn;
    this.settle = settle;
    this.pace = pace;
  }

  get id() {
    return this.client.userId;
  }

  run(line: string, file?: { name: string; data: Buffer | string }) {
    return this.await(
      this.client.send(line, file && { file: { ...file, data: Buffer.from(file.data) } }),
    );
  }

  async suggest(line: string) {
    return (await this.client.autocomplete(line).response).choices ?? [];
  }

  async await(exchange: Exchange) {
    await exchange.response;
    await this.settle();
    return new View(this, exchange);
  }

  async millioneh(options = '') {
    return (await this.run(`/millioneh ${options}`)).submit('1999');
  }
}

/** What came of one action: its form, or its message as that is now. */
export class View {
  readonly player: Player;
  readonly exchange: Exchange;

  constructor(player: Player, exchange: Exchange) {
    this.player = player;
    this.exchange = exchange;
  }

  get message() {
    const message = this.exchange.followUps()[0] ?? this.exchange.original();
    if (!message) throw new Error('That left no message.');
    return message;
  }

  get text() {
    return textOf(this.message);
  }

  get isPrivate() {
    return (this.message.flags & 64) !== 0;
  }

  get colour() {
    return this.message.embeds[0]?.color;
  }

  get form() {
    return this.exchange.modal();
  }

  get files() {
    return this.player.standIn.files(this.message.id);
  }

  get menus() {
    return controlsOf(this.message).filter(({ options }) => options);
  }

  /** The labels of the buttons that can be pressed. */
  get buttons() {
    return controlsOf(this.message).flatMap(({ label, disabled }) =>
      label && !disabled ? [label] : [],
    );
  }

  idOf(label: string) {
    const button = controlsOf(this.message).find(
      (each) => !each.disabled && (each.label === label || each.label?.startsWith(`${label} · `)),
    );
    if (!button?.custom_id)
      throw new Error(`No "${label}" among ${this.buttons.join(', ')} on:\n${this.text}`);
    return button.custom_id;
  }

  /** Presses at once, even as the second half of a double tap, and does not wait. */
  click(label: string, by = this.player) {
    return this.clickId(this.idOf(label), by);
  }

  clickId(customId: string, by = this.player) {
    by.pace.note(by.id);
    return by.client.press(this.message.id, customId);
  }

  press(label: string, by = this.player) {
    return this.pressId(this.idOf(label), by);
  }

  /** Presses a button that was on an earlier screen. */
  pressId(customId: string, by = this.player) {
    return this.#unhurried(by, () => this.clickId(customId, by));
  }

  choose(value: string) {
    const menu = this.menus.find(({ options }) =>
      options?.some((option) => option.value === value),
    );
    this.player.pace.note(this.player.id);
    return this.player.client.pick(this.message.id, menu?.custom_id ?? '', value);
  }

  pick(value: string) {
    return this.#unhurried(this.player, () => this.choose(value));
  }

  submit(text?: string | string[]) {
    return this.player.await(this.player.client.submit(this.exchange, text));
  }

  /** First lets enough time pass that this is no double tap. */
  async #unhurried(by: Player, tap: () => Exchange) {
    if (by.pace.isTooSoon(by.id)) await by.pace.waitOut(by.id);
    return by.await(tap());
  }
}
