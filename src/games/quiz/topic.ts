import * as v from 'valibot';
import { categoryTitle } from '../../packs/categories.ts';
import type { Playable } from '../../packs/playable.ts';
import { packTitle } from '../../packs/title.ts';
import type { Language } from '../../text/language.ts';
import { clip } from '../../text/markdown.ts';

const CATEGORY_LENGTH = 30;

/** Where a list of trivia came from. It has the names, since it may outlive the pack. */
export const Topic = v.object({
  pack: v.object({ id: v.string(), name: v.string() }),
  category: v.optional(v.object({ id: v.string(), name: v.optional(v.string()) })),
  isFallback: v.optional(v.boolean()),
});
export type Topic = v.InferOutput<typeof Topic>;

export function topicOf({ pack: { id, name }, category, isFallback }: Playable): Topic {
  return { pack: { id, name }, category, isFallback };
}

/** Plain text, such as "world · History". */
export function topicText({ pack, category }: Topic, language: Language): string {
  const title = packTitle(pack, language);
  return category
    ? `${title} · ${clip(categoryTitle(category, language), CATEGORY_LENGTH)}`
    : title;
}
