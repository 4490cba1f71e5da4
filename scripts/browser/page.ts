// Works the playground's page by roles and names, as a player would.
import type { Locator, Page } from 'playwright-core';
import { TEXT } from '../../src/dev/playground/text/index.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const BOX_NAME = new RegExp(`^(${LANGUAGES.map((each) => TEXT(each).command).join('|')})$`);

export function box(page: Page): Locator {
  return page.getByRole('combobox', { name: BOX_NAME });
}

export function newest(page: Page): Locator {
  return page.getByRole('article').last();
}

/** The newest button of that name. */
export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('log').getByRole('button', { name, exact: true }).last();
}

/** Waits for the newest message to say something. */
export function shows(page: Page, text: string | RegExp): Promise<void> {
  return newest(page).filter({ hasText: text }).waitFor();
}

export async function send(page: Page, line: string): Promise<void> {
  await box(page).fill(line);
  await box(page).press('Enter');
}

export async function fillForm(page: Page, text: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'hidden' });
}

/** Picks from whichever of the newest message's menus, labelled `First – Last`, spans the name. */
export async function pick(page: Page, name: string): Promise<void> {
  const menus = newest(page).getByRole('combobox');
  const starts = (await menus.allInnerTexts()).map((span) => span.split(' – ')[0] ?? '');
  await menus.nth(starts.findLastIndex((start) => start.localeCompare(name) <= 0)).click();
  await page.getByRole('option', { name, exact: true }).click();
}
