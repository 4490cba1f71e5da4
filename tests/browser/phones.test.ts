import { describe, expect, it, onTestFinished } from 'vitest';
import { Director } from '../../scripts/browser/director.ts';
import { startStage } from '../../scripts/browser/stage.ts';
import { openTab, outOfView, overflowing, withChromium } from './tab.ts';

withChromium();

function isOnTop(element: Element) {
  const { x, y, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + 2, y + height / 2));
}

describe.each([
  [375, 667],
  [375, 553],
  [667, 375],
])('on a phone of %i×%i', (width, height) => {
  async function start() {
    const stage = await startStage();
    onTestFinished(() => stage.close());
    const page = await openTab(stage.url, { viewport: { width, height }, hasTouch: true });
    return { page, director: new Director(stage, page, () => Promise.resolve()) };
  }

  it('a flag shows with its question and its buttons, and at the reveal', async () => {
    const { page, director } = await start();
    const game = page.locator('article:has(.embed)').last();
    const expectFlag = async () => {
      const flag = game.locator('.picture');
      await flag.waitFor();
      expect(await outOfView(game.locator('div.markdown, .picture, .button'))).toEqual([]);
      expect(await overflowing(page)).toEqual([]);
      // It fails if the buttons, which stick to the foot of the screen, cover the flag's last rows.
      const box = (await flag.boundingBox())!;
      expect(box.width).toBeGreaterThan(height < 667 ? 100 : 200);
      const atFoot = await page.evaluate(
        ([x, y]) => document.elementFromPoint(x, y)?.className,
        [box.x + box.width / 2, box.y + box.height - 2],
      );
      expect(atFoot).toBe('picture');
    };
    await director.start('/millioneh pack:flags');
    await director.fill('1999');
    await expectFlag();
    await director.start('/party pack:flags');
    await director.press('Start');
    await expectFlag();
    await director.press('B');
    const quote = page.getByRole('button', { name: 'locked in' });
    // The reply is in sight, or else it is quoted above the box.
    const reply = page.getByText('locked in').last();
    await reply.waitFor();
    expect(await reply.evaluate(isOnTop)).toBe(true);
    await director.wait(20_000);
    await quote.waitFor({ state: 'hidden' });
    await expectFlag();
  });

  it('a long form keeps Submit in sight', async () => {
    const { page, director } = await start();
    await director.playAs(4);
    await director.start('/pack add name:birds question:Which? answer:Loon wrong1:Duck');
    await director.press('Edit');
    const box = (await page.getByRole('button', { name: 'Submit' }).boundingBox())!;
    expect(box.y + box.height).toBeLessThan(height);
  });
});
