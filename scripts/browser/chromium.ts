import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { SetupError } from '../../src/base/errors.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const DESKTOP = { width: 880, height: 780 };
export const PHONE = { width: 375, height: 667 };

/** Starts the browser named by `CHROMIUM_PATH`, or else the first one on the `PATH`. */
export function launchChromium(): Promise<Browser> {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const folders = PATH.split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = (CHROMIUM_PATH ? [CHROMIUM_PATH] : candidates).find(existsSync);
  if (!executablePath) {
    throw new SetupError('Chromium was not found. Install it, or set CHROMIUM_PATH to it.');
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
