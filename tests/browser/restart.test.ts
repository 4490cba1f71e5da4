import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { PHONE } from '../../scripts/browser/chromium.ts';
import { button, fillForm, newest, send, shows } from '../../scripts/browser/page.ts';
import { packagePath } from '../../src/base/package.ts';
import { openTab, overflowing, withChromium } from './tab.ts';

withChromium();

// A screen shows before its press is answered, so a stop can cut off a request as well as the feed.
const CUT_OFF = /^WebSocket connection .* failed|net::ERR_(CONNECTION_|EMPTY_RESPONSE)/;

async function run(cwd: string, port: string) {
  const child = spawn(process.execPath, [packagePath('dist/src/main.js'), 'playground'], {
    cwd,
    env: { PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop();
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error('Quizeh stopped without printing an address.');
}

async function begin() {
  const folder = mkdtempSync(join(tmpdir(), 'quizeh-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let running = await run(folder, '0');
  const { url } = running;
  const page = await openTab(url, {}, CUT_OFF);
  const offline = page.getByRole('alert').filter({ hasText: 'not running' });
  const restart = async (signal: NodeJS.Signals) => {
    const exit = await running.stop(signal);
    await offline.waitFor();
    running = await run(folder, new URL(url).port);
    await offline.waitFor({ state: 'hidden' });
    return exit;
  };
  return { page, restart };
}

it('a game carries on in an open page after a restart, and its score counts', async () => {
  const { page, restart } = await begin();
  await send(page, '/millioneh');
  await fillForm(page, '1999');
  // A person reads the question first, and the bot takes anything quicker for a double tap.
  await page.waitForTimeout(450);
  await button(page, 'C').click();
  await shows(page, 'Question 2');

  expect(await restart('SIGTERM')).toEqual([0, null]);
  await page.reload();
  await button(page, 'Quit').click();
  await button(page, 'Play again').waitFor();
  await send(page, '/highscores');
  await shows(page, /Player One.*\$100/);
});

it('a countdown and its map carry on after kill -9', async () => {
  const { page, restart } = await begin();
  await send(page, '/capitals');
  await button(page, 'Start').click();
  await shows(page, '15 seconds');

  await restart('SIGKILL');
  await page.reload();
  const map = newest(page).getByRole('img', { name: /^Map of/ });
  const widthOf = (image: HTMLImageElement) => image.decode().then(() => image.naturalWidth);
  expect(await map.evaluate(widthOf)).toBeGreaterThan(0);
  const before = await newest(page).innerText();
  await expect.poll(() => newest(page).innerText(), { timeout: 20_000 }).not.toBe(before);
});

it('an admin on a phone skips to a scheduled post and to the role, and time stays ahead', async () => {
  const { page, restart } = await begin();
  await page.setViewportSize(PHONE);
  await page.goto(`${page.url()}?player=4`);
  const skipTo = async (name: string) => {
    await page.getByRole('button', { name: /switch player/ }).click();
    await page.getByRole('button', { name }).dblclick({ delay: 50 });
    await page.getByRole('navigation').waitFor({ state: 'hidden' });
  };
  await skipTo('Next scheduled post');
  await page.getByRole('alert').filter({ hasText: 'no schedule' }).waitFor();
  await send(page, '/settings channel:#general champion:@Champion');
  await shows(page, 'Saved.');
  await send(page, '/schedule add kind:daily time:9:00');
  await shows(page, 'Added schedule 1.');
  await skipTo('Next scheduled post');
  await button(page, 'Play').click();
  for (let question = 1; question <= 9; question++) {
    await shows(page, `Question ${question} of 9`);
    await page.waitForTimeout(450);
    const isForm = (await newest(page).getByRole('button', { name: 'Answer' }).count()) > 0;
    await button(page, isForm ? 'Answer' : /^A\b/).click();
    if (isForm) await fillForm(page, '1');
  }
  await shows(page, 'Streak');

  await restart('SIGKILL');
  await skipTo('Season’s end');
  await shows(page, 'Admin is the champion!');
  const month = /season of (\w+ \d+)/.exec(await newest(page).innerText())![1];
  const next = new Date(`15 ${month}`);
  next.setMonth(next.getMonth() + 1);

  await restart('SIGTERM');
  await send(page, '/season');
  await shows(page, next.toLocaleString('en', { month: 'long', year: 'numeric' }));
  await shows(page, /in (1 month|\d\d days)/);
  await page.getByRole('button', { name: /switch player/ }).click();
  await page.getByRole('navigation').getByText('Champion').waitFor();
  expect(await overflowing(page)).toEqual([]);
});
