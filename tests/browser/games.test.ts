// The real bot, played in a real browser.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { answerTo, letterFor } from '../../scripts/browser/answers.ts';
import { PHONE } from '../../scripts/browser/chromium.ts';
import { box, button, fillForm, newest, pick, send, shows } from '../../scripts/browser/page.ts';
import { startStage, type Stage } from '../../scripts/browser/stage.ts';
import { SECOND } from '../../src/base/clock.ts';
import type { Player } from '../../src/dev/playground/protocol.ts';
import { focusedName, openTab, outOfView, overflowing, withChromium } from './tab.ts';

withChromium();

let stage: Stage;

async function start(players?: Player[]) {
  stage = await startStage(players);
  onTestFinished(async () => {
    await stage.close();
    expect(stage.standIn.refusals).toEqual([]);
  });
  return stage;
}

const read = (page: Page) => newest(page).innerText();
const points = (value: number) => new RegExp(`Points: ${value}`);

async function press(page: Page, name: string | RegExp) {
  await button(page, name).waitFor();
  await stage.pause();
  await button(page, name).click();
}

async function answer(page: Page, isRight: boolean) {
  await press(page, new RegExp(`^${letterFor(await read(page), isRight)}(\\.|$)`));
}

async function winFirstAward(page: Page) {
  await send(page, '/millioneh');
  await fillForm(page, '1999');
  await shows(page, 'Question 1');
  await answer(page, true);
  await shows(page, 'Question 2');
  await press(page, 'Quit');
  await button(page, 'Play again').waitFor();
}

describe('the three games', () => {
  it('millionEh, from its starter to the top of the board', async () => {
    const page = await openTab((await start()).url);
    await page.getByRole('button', { name: '/millioneh' }).click();
    await fillForm(page, '99');
    await shows(page, 'Only you can see this');
    await press(page, 'Try again');
    await fillForm(page, '1999');
    await shows(page, `${'*'.repeat(25)} Welcome - Let us play millionEh! Your lucky number is 28`);

    await press(page, 'Y · 50-50');
    await shows(page, 'only one lifeline');
    expect(
      await newest(page)
        .getByRole('button', { name: /^[A-D]$/, disabled: true })
        .count(),
    ).toBe(2);
    for (let question = 1; question <= 7; question++) {
      await shows(page, `Question ${question}:`);
      await answer(page, true);
    }
    await shows(page, 'You just won $100,000');
    await send(page, '/highscores');
    await shows(page, /Player One.*\$100,000/);
  });

  it('a drill, from its first problem to a name on the board', async () => {
    await start();
    const page = await openTab(stage.url);
    const stripe = () =>
      newest(page)
        .locator('.embed')
        .first()
        .evaluate((embed) => getComputedStyle(embed).borderLeftColor);
    await send(page, '/mathdrill add min:10 max:20');
    await shows(page, points(0));
    for (const total of [1, 2, 3]) {
      await stage.pass(SECOND);
      await answer(page, true);
      await shows(page, points(total));
    }
    const afterRight = await stripe();
    await answer(page, false);
    await shows(page, points(2));
    expect(await stripe()).not.toBe(afterRight);

    await press(page, 'Quit');
    await fillForm(page, 'Quick Adder');
    await shows(page, 'Quick Adder');
    await stage.pass(5 * SECOND);
    await button(page, 'Play again').waitFor();

    await box(page).fill('/highscores game:addi');
    await page.getByRole('option', { name: 'Addition' }).click();
    await box(page).press('Enter');
    await shows(page, /Quick Adder.*'s best/s);
  });

  it('capitals, with a pick during the countdown and a time-out', async () => {
    await start();
    const page = await openTab(stage.url);
    await send(page, '/capitals');
    await press(page, 'Start');
    const map = newest(page).getByRole('img', { name: /^Map of/ });
    expect(
      await map.evaluate((image: HTMLImageElement) =>
        image.decode().then(() => image.naturalWidth),
      ),
    ).toBeGreaterThan(0);

    await newest(page).getByRole('combobox').first().click();
    await stage.pass(5 * SECOND);
    await shows(page, '15 seconds');
    expect(await page.getByRole('option').count()).toBe(25);
    await page.keyboard.press('Escape');
    await stage.pause();
    await pick(page, answerTo(await read(page)));
    await shows(page, 'Correct!');

    await press(page, 'Next Question');
    await shows(page, '20 seconds');
    await stage.pass(20 * SECOND);
    await shows(page, "Time's up");
    expect(await newest(page).getByRole('combobox').count()).toBe(0);
    await press(page, 'End Game');
    await shows(page, '50%');
    await send(page, '/highscores');
    await shows(page, /Capitals.*Player One/);
  });
});

describe('the playground', () => {
  it('is played by keyboard alone', async () => {
    const page = await openTab((await start()).url);
    const { keyboard } = page;
    const goBackTo = async (name: string | RegExp) => {
      for (let presses = 0; presses < 8 && !(await focusedName(page))?.match(name); presses++) {
        await keyboard.press('Shift+Tab');
      }
      expect(await focusedName(page)).toMatch(name);
    };
    await keyboard.type('/mil\n\n');
    await page.getByRole('dialog').waitFor();
    await keyboard.type('1999\n');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await shows(page, 'Question 1');
    await stage.pause();
    await keyboard.press('c');
    await shows(page, 'Question 2');
    await stage.pause();
    await keyboard.press('a');
    await shows(page, 'You still won $100');

    await keyboard.type('/capitals\n');
    await button(page, 'Start').waitFor();
    await goBackTo(/^Start$/);
    await stage.pause();
    await keyboard.press('Enter');
    await shows(page, 'capital of');
    await keyboard.press('Tab');
    await stage.pause();
    await keyboard.type('alb\n');
    await shows(page, 'Attempts: 1');
    await keyboard.press('Tab');
    expect(await focusedName(page)).toBe('Next Question');
    await keyboard.type('/help\n');
    await shows(page, 'used /help');
  });

  it('fits a phone 375 px wide, where players are behind a button', async () => {
    const page = await openTab((await start()).url, {
      viewport: PHONE,
      hasTouch: true,
      isMobile: true,
    });
    expect(await overflowing(page)).toEqual([]);
    await page.getByRole('button', { name: 'switch player' }).tap();
    await page.getByRole('link', { name: 'Player Two' }).tap();
    await page.getByRole('button', { name: '/capitals' }).tap();
    await button(page, 'Start').tap();
    await shows(page, /Player Two used.*capital of/);
    await send(page, '/mathdrill multiply 900000 1000000');
    await shows(page, '= ?');
    await box(page).fill('/party ');
    expect(await overflowing(page)).toEqual([]);
  });

  it('brings a duel’s first question into view', async () => {
    const page = await openTab((await start()).url, { viewport: PHONE });
    await send(page, '/duel opponent:@Player Two');
    await button(page, 'Play').click();
    await shows(page, 'Question 1 of 7');
    await expect.poll(() => outOfView(newest(page).locator('div.markdown, .button'))).toEqual([]);
  });

  it.each([
    [375, 667],
    [375, 553],
    [667, 375],
  ])('shows the clock, the question and the answers at %i×%i', async (width, height) => {
    const phone = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const page = await openTab((await start()).url, phone);
    const hidden = () => outOfView(newest(page).locator('div.markdown, h2, .button, .menu'));
    await send(page, '/millioneh');
    await fillForm(page, '1999');
    await shows(page, 'Question 1');
    expect(await hidden()).toEqual([]);
    await send(page, '/capitals');
    await press(page, 'Start');
    await shows(page, /20 seconds.*capital of/s);
    expect(await hidden()).toEqual([]);
    await send(page, '/party game:trivia');
    await shows(page, 'used /party');
    await press(page, 'Start');
    await button(page, /^A(\.|$)/).waitFor();
    expect(await hidden()).toEqual([]);
    expect((await button(page, /^A(\.|$)/).boundingBox())?.height).toBeGreaterThanOrEqual(44);
  });

  it('keeps the channel, the player and the game over a reload', async () => {
    const page = await openTab((await start()).url);
    await page.getByRole('link', { name: 'Player Three' }).click();
    await page
      .getByRole('link', { name: 'Player Three' })
      .and(page.locator('[aria-current=true]'))
      .waitFor();
    await send(page, '/mathdrill add 10 20 private:true');
    const before = await read(page);
    await page.reload();
    expect(await read(page)).toBe(before);
    await answer(page, true);
    await shows(page, /Player Three used.*Points: 1/s);
  });

  it('makes a second tab a second player', async () => {
    const { url } = await start();
    const [one, two] = [await openTab(url), await openTab(`${url}/?player=2`)];
    await send(one, '/mathdrill add 10 20');
    await answer(two, true);
    await shows(two, 'Only you can see this');
    await answer(one, true);
    await two
      .getByRole('article')
      .filter({ hasText: points(1) })
      .waitFor();
    expect(await one.getByRole('article').count()).toBe(1);

    await button(two, 'Dismiss').click();
    await shows(two, points(1));
  });

  it('lets neither Y at the erase prompt nor a double click on Dismiss reach a game', async () => {
    const page = await openTab((await start()).url, { viewport: { width: 375, height: 1400 } });
    await send(page, '/millioneh');
    await fillForm(page, '1999');
    await shows(page, 'Question 1');
    await send(page, '/privacy delete');
    await shows(page, 'Y · Erase');
    await stage.pause();
    await page.keyboard.press('y');
    expect(await page.locator('[data-waiting]').count()).toBe(0);
    await box(page).clear();

    await button(page, 'Dismiss').evaluate((dismiss: HTMLElement) => {
      dismiss.click();
      [...document.querySelectorAll('button')].find((it) => it.innerText === 'Quit')!.click();
    });
    await page.getByText('Y · Erase').waitFor({ state: 'hidden' });
    await stage.pause();
    await page.waitForTimeout(400);
    await answer(page, true);
    await shows(page, 'Question 2');
  });

  it('keeps each server’s channel and boards apart', async () => {
    const page = await openTab((await start()).url);
    await winFirstAward(page);
    await page.getByRole('link', { name: 'Classroom' }).click();
    await page.getByRole('heading', { name: 'Classroom' }).waitFor();
    expect(await page.getByRole('article').count()).toBe(0);
    await send(page, '/highscores');
    await shows(page, 'High scores');
    expect(await read(page)).not.toContain('$100');
  });

  it('lets the admin upload a pack, and download it again', async () => {
    const page = await openTab(`${(await start()).url}/?player=4`);
    await send(page, '/pack import name:Rocks');
    await page.getByRole('alert').filter({ hasText: 'needs an attached file' }).waitFor();
    const buffer = Buffer.from(
      'Question,Answer,Wrong 1\nWhich rock floats in Québec?,Pumice,Slate\n',
    );
    await page
      .getByLabel('Attach file')
      .setInputFiles({ name: 'rocks.csv', mimeType: 'text/csv', buffer });
    await page.keyboard.press('Enter');
    await press(page, 'Save');
    await shows(page, 'Saved');

    await send(page, '/pack export name:Rocks');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Rocks.json' }).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).questions).toMatchObject([
      { question: 'Which rock floats in Québec?', answer: 'Pumice' },
    ]);
  });

  it('shows a name made of markup as text', async () => {
    const name = '<img src=x onerror=alert(1)>*a*';
    const page = await openTab((await start([{ id: '400000000000000009', name }])).url);
    await winFirstAward(page);
    await send(page, '/highscores');
    await shows(page, 'High scores');
    expect(await newest(page).locator('.embed').innerText()).toContain(name);
    expect(await page.getByRole('link', { name }).count()).toBe(1);
    expect(await page.locator('img[onerror]').count()).toBe(0);
  });
});
