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

/** The heights make each row of the README's pictures level. */
const FOR_DOCS: Readonly<Record<string, readonly [file: string, width: number, height: number]>> = {
  'arrival-welcome': ['playground', DESKTOP.width, DESKTOP.height],
  'millioneh-question': ['millioneh', DESKTOP.width, 700],
  'capitals-question': ['capitals', DESKTOP.width, 780],
  'mathdrill-right': ['mathdrill-phone', PHONE.width, 528],
  'party-reveal': ['party', DESKTOP.width, 786],
  'progress-stats': ['stats', DESKTOP.width, 1136],
};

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

async function photographForDocs(page: Page, name: string): Promise<void> {
  const wanted = FOR_DOCS[name];
  if (!wanted) return;
  const [file, width, height] = wanted;
  await page.emulateMedia({ colorScheme: width === PHONE.width ? 'light' : 'dark' });
  await page.setViewportSize({ width, height });
  // Of a message that is too tall, the pictures at its foot are what is worth showing.
  await page.waitForTimeout(100);
  await page.evaluate("document.querySelector('.scroller').scrollTop = 0");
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
