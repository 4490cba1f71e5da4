import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { DESKTOP, launchChromium } from '../../scripts/browser/chromium.ts';

let browser: Browser;

export function withChromium() {
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
}

/** Opens the page. The test fails if it throws, logs an error or asks another host for anything. */
export async function openTab(url: string, options: BrowserContextOptions = {}, excused?: RegExp) {
  const page = await browser.newPage({ viewport: DESKTOP, ...options });
  page.setDefaultTimeout(20_000);
  const faults: string[] = [];
  const watch = (requested: string) => {
    if (new URL(requested).host !== new URL(url).host) faults.push(`Requested ${requested}`);
  };
  page.on('request', (request) => watch(request.url()));
  page.on('websocket', (socket) => watch(socket.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => {
    if (line.type() === 'error') faults.push(`${line.text()} (${line.location().url})`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults.filter((fault) => !excused?.test(fault))).toEqual([]);
  });
  await page.goto(url);
  await page.getByRole('combobox').last().waitFor();
  return page;
}

export const focusedName = (page: Page) =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

/** The elements that stick out past the side of the window. */
export const overflowing = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5)
      .map((element) => element.outerHTML.slice(0, 80)),
  );

/** The texts of those elements that the channel has scrolled wholly or partly out of sight. */
export const outOfView = (elements: Locator) =>
  elements.evaluateAll((all) => {
    const view = document.querySelector('.scroller')!.getBoundingClientRect();
    return all.flatMap((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top < view.top - 1 || bottom > view.bottom + 1 ? [element.textContent] : [];
    });
  });
