import type { Browser } from 'playwright-core';
import { PHONE } from './chromium.ts';

const MOST_COLUMNS = 8;
const GAP = 12;

export interface Shot {
  readonly name: string;
  readonly png: Buffer;
}

/** Lays phone-sized pictures side by side, each under its name. */
export async function writeSheet(
  browser: Browser,
  shots: readonly Shot[],
  path: string,
): Promise<void> {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(1.8 * shots.length)));
  const width = columns * (PHONE.width + GAP) + GAP;
  const page = await browser.newPage({ viewport: { width, height: PHONE.height } });
  const figures = shots.map(
    ({ name, png }) =>
      `<div>${name}<img style="display: block" src="data:image/png;base64,${png.toString('base64')}"></div>`,
  );
  await page.setContent(
    `<body style="display: flex; flex-wrap: wrap; gap: ${GAP}px; margin: ${GAP}px; background: #444; color: white; font: 18px/1.5 sans-serif">${figures.join('')}</body>`,
  );
  await page.screenshot({ path, fullPage: true });
  await page.close();
}
