import { itemAt } from '../../base/lists.ts';
import type { Route } from '../../engine/control.ts';
import type { Button, Panel, Picture, Screen } from '../../engine/screen.ts';
import type { Response } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal, paragraphs } from '../../text/markdown.ts';
import { explanationText, pictureOf } from '../question-parts.ts';
import { TEXT } from './text/index.ts';

/** A question that was asked, and what its player made of it. */
export interface Reviewed {
  /** Its place in the try, from 1. */
  readonly place: number;
  readonly question: Question;
  readonly pick?: Response;
}

interface ShownQuestion {
  readonly text: string;
  readonly icon?: Picture;
  /** Only the top of a message can show a server's own picture, so it takes a page. */
  readonly picture?: Picture;
}

// A longer item has a page to itself. The longest leaves room for a score and a verdict above it.
const PAGE_LENGTH = 1800;
const ITEMS_A_PAGE = 10;
const PICTURES_A_PAGE = 5;

/** One page of questions with their right answers, below `top`, and buttons to turn the pages. */
export function reviewScreen(
  top: Screen,
  reviewed: readonly Reviewed[],
  wanted: number,
  routeTo: (page: number) => Route,
  language: Language,
): Screen {
  const words = TEXT(language);
  const pages = paged(reviewed.map((each) => itemOf(each, language)));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const turn = (label: string, to: number): Button => ({
    label,
    route: routeTo(to),
    disabled: to < 0 || to >= pages.length,
  });
  const items = pages[page] ?? [];
  const panels = panelsOf(items);
  const picture = items[0]?.picture;
  if (pages.length <= 1) return { ...top, picture, morePanels: panels };
  return {
    ...top,
    picture,
    morePanels: panels.with(-1, { ...panels.at(-1), footer: words.page(page + 1, pages.length) }),
    rows: [[turn(words.previous, page - 1), turn(words.next, page + 1)], ...(top.rows ?? [])],
  };
}

function itemOf({ place, question, pick }: Reviewed, language: Language): ShownQuestion {
  const { prompt, choices, right } = question;
  const words = TEXT(language);
  const picture = pictureOf(question, language);
  const picked = typeof pick === 'number' ? choices[pick] : undefined;
  return {
    text: lines(
      `**${place}.** ${literal(prompt)}`,
      pick !== right && (picked ? words.youSaid(literal(picked)) : words.unanswered),
      `✅ **${literal(itemAt(choices, right))}**`,
      explanationText(question),
    ),
    ...(typeof picture?.source === 'string' ? { icon: picture } : { picture }),
  };
}

function paged(items: readonly ShownQuestion[]): ShownQuestion[][] {
  const pages: ShownQuestion[][] = [];
  for (const item of items) {
    const last = pages.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else pages.push([item]);
  }
  return pages;
}

function fits(page: readonly ShownQuestion[]): boolean {
  if (page.some(({ picture }) => picture)) return false;
  const most = page.some(({ icon }) => icon) ? PICTURES_A_PAGE : ITEMS_A_PAGE;
  return page.length <= most && page.map(({ text }) => text).join('').length <= PAGE_LENGTH;
}

/** A panel has one picture, so where there are any, each question has a panel. */
function panelsOf(page: readonly ShownQuestion[]): Panel[] {
  if (page.every(({ icon }) => !icon) && page.length > 0)
    return [{ text: paragraphs(...page.map(({ text }) => text)), tone: 'quiet' }];
  return page.map(({ text, icon }) => ({ text, icon, tone: 'quiet' }));
}
