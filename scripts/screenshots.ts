// Plays the real bot in Chromium, and writes each main screen as a phone shows it, with one sheet
// of them all, to screenshots/LANGUAGE/. Name scenes to play only those. `--docs` renews the
// pictures in docs/images/ instead.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { packagePath } from '../src/base/package.ts';
import { languageOf } from '../src/text/language.ts';
import { DESKTOP, launchChromium, PHONE } from './browser/chromium.ts';
import { Director } from './browser/director.ts';
import { type Shot, writeSheet } from './browser/sheet.ts';
import { startStage } from './browser/stage.ts';
import { SCENES } from './browser/tour.ts';

const FOR_DOCS: Readonly<Record<string, readonly [file: string, size: typeof PHONE]>> = {
  'arrival-welcome': ['playground', DESKTOP],
  'millioneh-question': ['millioneh', DESKTOP],
  'capitals-question': ['capitals', DESKTOP],
  'mathdrill-right': ['mathdrill-phone', PHONE],
  'party-reveal': ['party', DESKTOP],
  'progress-stats': ['stats', DESKTOP],
};
const DOCS_HEIGHT = { min: 500, max: 1400 };

const { values, positionals } = parseArgs({
  options: { language: { type: 'string', default: 'en' }, docs: { type: 'boolean' } },
  allowPositionals: true,
});
const language = languageOf(values.language);
const folder = packagePath(values.docs ? 'docs/images' : `screenshots/${language}`);
const unknown = positionals.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`There is no scene ${unknown}. Choose from: ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}
const scenes = Object.entries(SCENES).filter(([name]) => {
  if (positionals.length > 0) return positionals.includes(name);
  return !values.docs || Object.keys(FOR_DOCS).some((screen) => screen.startsWith(`${name}-`));
});

async function photograph(page: Page, file: string): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await page.waitForFunction('[...document.images].every((image) => image.complete)');
  return page.screenshot({ path: join(folder, `${file}.png`) });
}

/** The window grows or shrinks to hold the channel's messages. */
async function photographForDocs(page: Page, name: string): Promise<void> {
  const [file, size] = FOR_DOCS[name] ?? [];
  if (!file || !size) return;
  await page.emulateMedia({ colorScheme: size === DESKTOP ? 'dark' : 'light' });
  await page.setViewportSize(size);
  const heightOf = async (selector: string): Promise<number> =>
    (await page.locator(selector).boundingBox())?.height ?? 0;
  const needed = await heightOf('.channel');
  const fitted = Math.ceil(size.height - (await heightOf('.scroller')) + needed);
  const height = Math.min(Math.max(fitted, DOCS_HEIGHT.min), DOCS_HEIGHT.max);
  if (needed > 0) await page.setViewportSize({ ...size, height });
  await photograph(page, file);
}

if (!values.docs) rmSync(folder, { recursive: true, force: true });
const shots: Shot[] = [];
const browser = await launchChromium();
for (const [scene, play] of scenes) {
  const stage = await startStage();
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: values.docs ? 2 : 1,
    locale: `${language}-CA`,
    timezoneId: 'UTC',
  });
  const shoot = async (screen: string): Promise<void> => {
    const name = `${scene}-${screen}`;
    if (values.docs) await photographForDocs(page, name);
    else shots.push({ name, png: await photograph(page, name) });
  };
  try {
    const director = new Director(stage, page, shoot, language);
    await director.playAs(1);
    await play(director);
  } catch (error) {
    console.error(`The scene ${scene} stopped short.`, error);
    process.exitCode = 1;
  }
  await page.close();
  await stage.close();
}
if (shots.length > 0) await writeSheet(browser, shots, join(folder, 'sheet.png'));
await browser.close();
console.log(`The pictures are in ${folder}.`);
