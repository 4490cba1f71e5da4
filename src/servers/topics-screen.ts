import { arg, control } from '../engine/control.ts';
import type { Button, Screen } from '../engine/screen.ts';
import { categoryTitle, type CountedCategory } from '../packs/categories.ts';
import { digest, type PackInfo } from '../packs/edition.ts';
import { TEXT as PACKS } from '../packs/text/index.ts';
import { packTitle } from '../packs/title.ts';
import type { Language } from '../text/language.ts';
import { clip, lines, literal, NAME_LENGTH, paragraphs } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

/** All that a menu holds. */
const TOPICS_A_PAGE = 25;

export const SHOW_SETTINGS = control('settings:show', {});
export const SHOW_TOPICS = control('settings:topics', { page: arg.number });
/** `listed` names what the menu offered: a pick switches off the rest, so it must be the same still. */
export const PICK_TOPICS = control('settings:pick', { page: arg.number, listed: arg.text });
export const EVERY_TOPIC = control('settings:every', { page: arg.number });

/** The categories of a server's default pack. */
export interface Topics {
  readonly pack: PackInfo;
  readonly all: readonly CountedCategory[];
  /** Ids. */
  readonly off: readonly string[];
}

export function topicsOn({ all, off }: Topics): CountedCategory[] {
  return all.filter(({ category }) => !off.includes(category.id));
}

export function idsOnPage(topics: Topics, page: number): string[] {
  return onPage(topics, page).map(({ category }) => category.id);
}

export function listedOn(topics: Topics, page: number): string {
  return digest([topics.pack.id, ...idsOnPage(topics, page)].join());
}

export function topicsScreen(
  topics: Topics,
  wanted: number,
  language: Language,
  line?: string,
): Screen {
  const { pack, all, off } = topics;
  const words = TEXT(language);
  const pages = Math.ceil(all.length / TOPICS_A_PAGE);
  const page = Math.min(wanted, pages - 1);
  const on = topicsOn(topics);
  const options = onPage(topics, page).map(({ category, length }) => ({
    label: clip(categoryTitle(category, language), 2 * NAME_LENGTH),
    value: category.id,
    description: PACKS(language).questions(length),
    default: !off.includes(category.id),
  }));
  const leftOut = options.filter((option) => !option.default).map(({ label }) => literal(label));
  const buttons: (Button | false)[] = [
    { label: words.done, style: 'main', route: SHOW_SETTINGS.route({}) },
    page > 0 && { label: words.earlierTopics, route: SHOW_TOPICS.route({ page: page - 1 }) },
    page < pages - 1 && { label: words.moreTopics, route: SHOW_TOPICS.route({ page: page + 1 }) },
    on.length < all.length && { label: words.everyTopic, route: EVERY_TOPIC.route({ page }) },
  ];
  return {
    line,
    title: `${words.topics} · ${packTitle(pack, language)}`,
    text: paragraphs(
      words.topicsDecide,
      lines(
        `**${words.topicsOn(on.length, all.length)}**`,
        leftOut.length > 0 && words.topicsOff(leftOut),
      ),
    ),
    footer: pages > 1 ? words.page(page + 1, pages) : undefined,
    rows: [
      {
        route: PICK_TOPICS.route({ page, listed: listedOn(topics, page) }),
        placeholder: words.pickTopics,
        options,
        takesSeveral: true,
      },
      buttons.filter((button) => button !== false),
    ],
  };
}

function onPage({ all }: Topics, page: number): CountedCategory[] {
  return all.slice(page * TOPICS_A_PAGE, (page + 1) * TOPICS_A_PAGE);
}
