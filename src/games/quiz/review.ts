import type { Route } from '../../engine/control.ts';
import type { Button, Panel, Picture, Screen } from '../../engine/screen.ts';
import { isRight, type Response } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';
import type { Language } from '../../text/language.ts';
import { lines, packText, paragraphs } from '../../text/markdown.ts';
import { explanationText, pictureOf } from '../question-parts.ts';
import { type Audience, keyText, responseText } from '../question-screen.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { TEXT } from './text/index.ts';

/** A question that was asked, and what its player made of it. */
export interface Reviewed {
  /** Its place in the try, from 1. */
  readonly place: number;
  readonly question: Question;
  readonly pick?: Response;
  /** Without it, the response is marked as homework is, with no slip forgiven. */
  readonly right?: boolean;
  /** One small line of markdown, below the answer. */
  readonly note?: string;
  /** Shown with whichever page has the question. */
  readonly buttons?: readonly Button[];
}

interface ShownQuestion {
  readonly text: string;
  readonly buttons: readonly Button[];
  readonly icon?: Picture;
  /** Only the top of a message can show a server's own picture, so it takes a page. */
  readonly picture?: Picture;
}

// Heights are in lines of a phone's screen. A page leaves its buttons in sight, and an item that
// is taller has a page to itself.
const LINE_LENGTH = 36;
const PAGE_HEIGHT = 18;
/** The page that closes a game, which has a verdict above it and more buttons below. */
const CLOSING_PAGE_HEIGHT = 14;
const ICON_HEIGHT = 6;
const BUTTONS_A_ROW = 5;

/** One page of questions with their right answers, below `top`, and buttons to turn the pages. */
export function reviewScreen(
  top: Screen,
  reviewed: readonly Reviewed[],
  wanted: number,
  routeTo: (page: number) => Route,
  language: Language,
  isPrivate = true,
): Screen {
  const words = TEXT(language);
  const all = reviewed.map((each) => itemOf(each, { language, isPrivate }));
  const pages = paged(all, top.rows ? CLOSING_PAGE_HEIGHT : PAGE_HEIGHT);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const turn = (label: string, to: number): Button => ({
    label,
    route: routeTo(to),
    disabled: to < 0 || to >= pages.length,
  });
  const items = pages[page] ?? [];
  const panels = panelsOf(items);
  const picture = items[0]?.picture;
  const buttons = items.flatMap((item) => item.buttons);
  const ownRows = [buttons.slice(0, BUTTONS_A_ROW), buttons.slice(BUTTONS_A_ROW)].filter(
    ({ length }) => length > 0,
  );
  if (pages.length <= 1)
    return { ...top, picture, morePanels: panels, rows: [...(top.rows ?? []), ...ownRows] };
  const [first, ...rest] = top.rows ?? [];
  const turns = [turn(words.previous, page - 1), turn(words.next, page + 1)];
  return {
    ...top,
    picture,
    morePanels: panels.with(-1, { ...panels.at(-1), footer: words.page(page + 1, pages.length) }),
    rows: [
      ...(first ? [first] : []),
      [...turns, ...rest.flatMap((row) => ('options' in row ? [] : row))],
      ...ownRows,
    ],
  };
}

function itemOf(reviewed: Reviewed, audience: Audience): ShownQuestion {
  const { place, question, pick, right, note, buttons = [] } = reviewed;
  const { language } = audience;
  const picture = pictureOf(question, language);
  const isMissed = !(right ?? isRight(question, pick, { forgivesSlips: false }));
  const said = pick !== undefined && responseText(question, pick, audience);
  return {
    text: lines(
      `**${place}.** ${packText(question.prompt)}`,
      isMissed && pick === undefined && TEXT(language).unanswered,
      isMissed && said && `❌ ${GAMES(language).youSaid(said)}`,
      `✅ ${keyText(question, language)}`,
      explanationText(question),
      note && `-# ${note}`,
    ),
    buttons,
    ...(typeof picture?.source === 'string' ? { icon: picture } : { picture }),
  };
}

function paged(items: readonly ShownQuestion[], firstHeight: number): ShownQuestion[][] {
  const pages: ShownQuestion[][] = [];
  for (const item of items) {
    const last = pages.at(-1);
    const room = pages.length > 1 ? PAGE_HEIGHT : firstHeight;
    if (last && [...last, item].reduce((sum, each) => sum + heightOf(each), 0) <= room)
      last.push(item);
    else pages.push([item]);
  }
  return pages;
}

function heightOf({ text, icon, picture }: ShownQuestion): number {
  if (picture) return Infinity;
  const wrapped = text.split('\n').map(({ length }) => Math.ceil(length / LINE_LENGTH));
  return Math.max(
    wrapped.reduce((sum, each) => sum + each, 1),
    icon ? ICON_HEIGHT : 0,
  );
}

/** A panel has one picture, so where there are any, each question has a panel. */
function panelsOf(page: readonly ShownQuestion[]): Panel[] {
  if (page.every(({ icon }) => !icon) && page.length > 0)
    return [{ text: paragraphs(...page.map(({ text }) => text)), tone: 'quiet' }];
  return page.map(({ text, icon }) => ({ text, icon, tone: 'quiet' }));
}
