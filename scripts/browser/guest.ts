import { visitOf } from '../../src/dev/playground/cast.ts';
import type { Player } from '../../src/dev/playground/protocol.ts';
import type { Exchange, UserClient } from '../../src/dev/stand-in/stand-in.ts';
import { type Control, type Message, MessageFlag } from '../../src/dev/stand-in/wire.ts';
import type { Language } from '../../src/text/language.ts';
import { answersTo, answerTo, letterFor } from './answers.ts';
import type { Stage } from './stage.ts';

/**
 * A player without a browser. It names a control by its move, as in `quit` or `B`, or by its
 * route, as in `quiz:retry`, which are the same in every language.
 */
export class Guest {
  readonly #stage: Stage;
  readonly #client: UserClient;
  #last: Exchange | undefined;

  constructor(stage: Stage, player: Player, language: Language) {
    this.#stage = stage;
    this.#client = visitOf(new URLSearchParams({ language }), [player], stage.standIn).client;
  }

  send(line: string, file?: { name: string; data: string }): Promise<void> {
    return this.#finish(this.#client.send(line, file && { file }));
  }

  /** Presses the newest such button. */
  async press(name: string): Promise<void> {
    await this.#stage.pause();
    const { message, control } = this.find(name);
    return this.#finish(this.#client.press(message.id, control.custom_id ?? ''));
  }

  /** Sends the form that the last command or press opened. */
  async fill(value: string | string[]): Promise<void> {
    if (!this.#last) throw new Error('No form has been opened.');
    return this.#finish(this.#client.submit(this.#last, value));
  }

  /** Whether the newest message has that button, enabled. */
  canPress(name: string): boolean {
    const message = this.#client.messages().at(-1);
    return message !== undefined && controlOn(message, name) !== undefined;
  }

  /** Answers the newest question, of whatever kind. */
  async answer(isRight: boolean, thinking = 0): Promise<void> {
    await this.#stage.pass(Math.round(thinking));
    const { message, control } = this.find('A');
    const text = questionOn(message);
    if (control.label?.match(/^A($|\.)/)) return this.press(letterFor(text, isRight));
    await this.press('A');
    const choices = [...text.matchAll(/^[A-J]\. (.+)$/gm)].map(([, choice = '']) => choice);
    if (choices.length === 0) return this.fill(isRight ? answerTo(text) : '7');
    const isTicked = (choice: string): boolean => answersTo(text).includes(choice) === isRight;
    return this.fill(choices.flatMap((choice, place) => (isTicked(choice) ? String(place) : [])));
  }

  find(name: string): { message: Message; control: Control } {
    for (const message of this.#client.messages().reverse()) {
      const control = controlOn(message, name);
      if (control) return { message, control };
    }
    throw new Error(`No button is named “${name}”.`);
  }

  /** Dismisses the private replies that have come since the newest public message. */
  dismissReplies(): void {
    const messages = this.#client.messages();
    const shared = messages.findLastIndex(({ flags }) => !(flags & MessageFlag.ephemeral));
    for (const { id } of messages.slice(shared + 1)) this.#stage.standIn.deleteMessage(id);
  }

  async #finish(exchange: Exchange): Promise<void> {
    this.#last = exchange;
    const { refusal } = await exchange.response;
    if (refusal) throw refusal;
    await this.#stage.pass(0);
  }
}

function controlOn({ components }: Message, name: string): Control | undefined {
  const isNamed = (id: string): boolean =>
    name.includes(':') ? `${id}:`.startsWith(`${name}:`) : id.endsWith(`:${name}`);
  return components
    .flatMap((row) => row.components)
    .find(({ custom_id: id = '', disabled }) => !disabled && isNamed(id));
}

function questionOn({ embeds, components }: Message): string {
  const { title, description, image } = embeds.at(-1) ?? {};
  const labels = components.flatMap((row) => row.components.map(({ label }) => label));
  return [title, description, image?.url, ...labels].join('\n').replace(/\*\*|\\/g, '');
}
