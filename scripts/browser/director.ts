import type { Page } from 'playwright-core';
import { SECOND } from '../../src/base/clock.ts';
import { itemAt } from '../../src/base/lists.ts';
import { PLAYERS } from '../../src/dev/playground/cast.ts';
import { letterFor, textFor } from './answers.ts';
import { Guest } from './guest.ts';
import { box, button, fillForm, newest, send } from './page.ts';
import type { Stage } from './stage.ts';

/** Takes the page from one screen to the next. Each step returns once its result is drawn. */
export class Director {
  readonly page: Page;
  readonly shoot: (screen: string) => Promise<void>;
  readonly #stage: Stage;

  constructor(stage: Stage, page: Page, shoot: (screen: string) => Promise<void>) {
    this.#stage = stage;
    this.page = page;
    this.shoot = shoot;
  }

  /** Players are numbered from 1, as in the page's address. */
  guest(number: number): Guest {
    return new Guest(this.#stage, itemAt(PLAYERS, number - 1));
  }

  async playAs(number: number): Promise<void> {
    await this.page.goto(`${this.#stage.url}/?player=${number}`);
    await box(this.page).waitFor();
  }

  /** Sends a command in an emptied channel. */
  start(line: string): Promise<void> {
    this.clear();
    return this.do(() => send(this.page, line));
  }

  clear(): void {
    const { standIn } = this.#stage;
    for (const { id } of standIn.messages(standIn.signIn().channelId)) standIn.deleteMessage(id);
  }

  press(name: string | RegExp): Promise<void> {
    return this.do(() => button(this.page, name).click());
  }

  fill(text: string): Promise<void> {
    return this.do(() => fillForm(this.page, text));
  }

  read(): Promise<string> {
    return newest(this.page).innerText();
  }

  async answer(isRight: boolean, thinking = 2.4 * SECOND): Promise<void> {
    await this.wait(thinking);
    const screen = await this.read();
    if (!/^Answer$/m.test(screen))
      return this.press(new RegExp(`^${letterFor(screen, isRight)}(\\.|$)`));
    await this.press('Answer');
    return this.fill(textFor(screen, isRight));
  }

  async do(action: () => Promise<void>): Promise<void> {
    await this.#stage.pause();
    const answered = this.page.waitForResponse((response) =>
      /^\{"kind":"(?!autocomplete)/.test(response.request().postData() ?? ''),
    );
    await Promise.all([answered, action()]);
    await this.wait(0);
  }

  async wait(ms: number): Promise<void> {
    await this.#stage.pass(ms);
    await this.page.clock.setFixedTime(this.#stage.now());
    // The feed has sent everything by now, and the page needs a moment to draw it.
    await this.page.waitForTimeout(100);
  }
}
