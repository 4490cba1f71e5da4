import type { Screen } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';
import { clip, lines, literal } from '../text/markdown.ts';
import { categoryNamed, categoryTitle } from './categories.ts';
import { LIST_PAGE } from './controls.ts';
import type { PackInfo } from './edition.ts';
import { MEGABYTE } from './import/limits.ts';
import { PACK_LIMITS } from './pack.ts';
import { creditLine } from './question-text.ts';
import { TEXT } from './text/index.ts';
import { packTitle } from './title.ts';

const PAGE_LENGTH = 4000;
const CATEGORY_LENGTH = 30;

export function listScreen(packs: readonly PackInfo[], page: number, language: Language): Screen {
  const words = TEXT(language);
  const pages = paged(packs.map((pack) => entry(pack, language)));
  const shown = Math.max(0, Math.min(page, pages.length - 1));
  const turning = [
    { label: words.previous, route: LIST_PAGE.route({ page: shown - 1 }), disabled: shown === 0 },
    {
      label: words.next,
      route: LIST_PAGE.route({ page: shown + 1 }),
      disabled: shown + 1 === pages.length,
    },
  ];
  return {
    title: words.listTitle,
    text: pages[shown],
    footer: words.listFooter(PACK_LIMITS.packsPerServer),
    rows: pages.length > 1 ? [turning] : [],
  };
}

function entry(pack: PackInfo, language: Language): string {
  const words = TEXT(language);
  const { length, isBuiltIn, isHidden, credit, bytes = 0 } = pack;
  const { first = [], count = 0 } = pack.categories ?? {};
  const facts = [
    `**${literal(packTitle(pack, language))}**`,
    words.questions(length),
    isBuiltIn && words.builtIn,
    isHidden && words.hidden,
    bytes >= MEGABYTE && words.megabytes(bytes / MEGABYTE),
  ];
  const titles = first.map((each) =>
    literal(clip(categoryTitle(categoryNamed(each, pack), language), CATEGORY_LENGTH)),
  );
  if (count > first.length) titles.push(words.more(count - first.length));
  return lines(
    facts.filter(Boolean).join(' · '),
    count > 0 && `-# ${titles.join(' · ')}`,
    creditLine(credit),
  );
}

function paged(entries: readonly string[]): string[] {
  const pages: string[] = [];
  for (const each of entries) {
    const last = pages.pop() ?? '';
    pages.push(...(last.length + each.length < PAGE_LENGTH ? [lines(last, each)] : [last, each]));
  }
  return pages;
}
