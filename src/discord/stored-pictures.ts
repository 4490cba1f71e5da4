import type { Screen } from '../engine/screen.ts';
import type { Store } from '../store/store.ts';

/**
 * The screen with its stored picture read in, so that no game's state has to hold one. A picture
 * that is gone or can't be read is left out, which is better than no message.
 */
export async function withStoredPicture(
  screen: Screen<string>,
  store: Pick<Store, 'get'>,
): Promise<Screen<string>> {
  const { picture } = screen;
  if (typeof picture?.source !== 'object' || !('storeKey' in picture.source)) return screen;
  const address = await store.get(picture.source.storeKey).catch(() => undefined);
  if (typeof address !== 'string') return { ...screen, picture: undefined };
  const source = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
  return { ...screen, picture: { ...picture, source } };
}
