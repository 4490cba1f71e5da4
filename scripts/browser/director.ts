import type { Page } from 'playwright-core';
import { itemAt } from '../../src/base/lists.ts';
import { PLAYERS } from '../../src/dev/playground/cast.ts';
import type { Language } from '../../src/text/language.ts';
import { Guest } from './guest.ts';
import { box, button, fillForm, send } from './page.ts';
import type { Stage } from './stage.ts';

/** Takes the page from one screen to the next. Each step returns once its result is drawn. */
export class Director {
  readonly page: Page;
  readonly #stage: Stage;
  readonly #onScreen: (screen: string) => Promise<void>;
  readonly #guests: readonly Guest[];
  #player = 1;

  constructor(
    stage: Stage,
    page: Page,
    onScreen: (screen: string) => Promise<void>,
    language: Language = 'en',
  ) {
    this.#stage = stage;
    this.page = page;
    this.#onScreen = onScreen;
    this.#guests = PLAYERS.map((player) => new Guest(stage, player, language));
  }

  /** Plays as whoever the page shows, more quickly than the page can. */
  get me(): Guest {
    return this.guest(this.#player);
  }

  /** Players are numbered from 1, as in the page's address. */
  guest(number: number): Guest {
    return itemAt(this.#guests, number - 1);
  }

  async playAs(number: number): Promise<void> {
    this.#player = number;
    await this.page.clock.setFixedTime(this.#stage.now());
    await this.page.goto(`${this.#stage.url}/?player=${number}`);
    await box(this.page).waitFor();
  }

  async shoot(screen: string): Promise<void> {
    await this.wait(0);
    await this.#onScreen(screen);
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

  press(label: string | RegExp): Promise<void> {
    return this.do(() => button(this.page, label).click());
  }

  /** Presses in the page a button that is named as a `Guest` names it. */
  tap(name: string): Promise<void> {
    return this.press(this.me.find(name).control.label ?? '');
  }

  fill(text: string): Promise<void> {
    return this.do(() => fillForm(this.page, text));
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
