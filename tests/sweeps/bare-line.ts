import type { View } from '../play/player.ts';

/** How every refusal looks, and only a few confirmations. */
export function isBareLine(view: View) {
  // A public post may be followed by a private word.
  const isPosted = view.exchange.original()?.flags === 0;
  return (
    !view.form &&
    !isPosted &&
    view.isPrivate &&
    view.message.embeds.length + view.files.length === 0
  );
}
