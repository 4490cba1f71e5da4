import type { Player } from '../../src/dev/playground/protocol.ts';
import type { Exchange, UserClient } from '../../src/dev/stand-in/stand-in.ts';
import type { Control, Message } from '../../src/dev/stand-in/wire.ts';
import { letterFor, textFor } from './answers.ts';
import type { Stage } from './stage.ts';

/** A player without a browser, who makes up the numbers or plays a long history quickly. */
export class Guest {
  readonly #stage: Stage;
  readonly #client: UserClient;

  constructor(stage: Stage, { id, name }: Player) {
    this.#stage = stage;
    this.#client = stage.standIn.signIn({ userId: id, name });
  }

  send(line: string): Promise<void> {
    return this.#finish(this.#client.send(line));
  }

  /** Presses the newest button with that label, or lettered with it, and fills in its form. */
  async press(label: string, typed?: string): Promise<void> {
    await this.#stage.pause();
    const { message, control } = this.#find(label);
    const exchange = this.#client.press(message.id, control.custom_id ?? '');
    await this.#finish(exchange);
    if (typed !== undefined) await this.#finish(this.#client.submit(exchange, typed));
  }

  think(ms: number): Promise<void> {
    return this.#stage.pass(Math.round(ms));
  }

  /** Whether the newest message has that button, enabled. */
  canPress(label: string): boolean {
    const message = this.#client.messages().at(-1);
    const control = message && controlOn(message, label);
    return control !== undefined && !control.disabled;
  }

  answer(isRight: boolean): Promise<void> {
    const { message, control } = this.#find('A', 'Answer');
    const { embeds, components } = message;
    const labels = components.flatMap((row) => row.components.map(({ label }) => label));
    const text = [embeds.at(-1)?.title, embeds.at(-1)?.description, ...labels].join('\n');
    const screen = text.replace(/\*\*|\\/g, '');
    if (control.label === 'Answer') return this.press('Answer', textFor(screen, isRight));
    return this.press(letterFor(screen, isRight));
  }

  #find(...wanted: string[]): { message: Message; control: Control } {
    for (const message of this.#client.messages().reverse()) {
      const control = wanted.map((label) => controlOn(message, label)).find(Boolean);
      if (control) return { message, control };
    }
    throw new Error(`No button says “${wanted.join('” or “')}”.`);
  }

  async #finish(exchange: Exchange): Promise<void> {
    const { refusal } = await exchange.response;
    if (refusal) throw refusal;
    await this.#stage.pass(0);
  }
}

function controlOn({ components }: Message, wanted: string): Control | undefined {
  return components
    .flatMap((row) => row.components)
    .find(({ label }) => label === wanted || label?.startsWith(`${wanted}. `));
}
