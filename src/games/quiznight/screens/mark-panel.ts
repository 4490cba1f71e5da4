import { itemAt } from '../../../base/lists.ts';
import type { Button, Field, Form, Menu, Screen } from '../../../engine/screen.ts';
import { describeKey, describeResponse, gistOf, kindOf } from '../../../questions/kinds/index.ts';
import type { Language, Phrase } from '../../../text/language.ts';
import { boldName, clip, lines, literal, packText, paragraphs } from '../../../text/markdown.ts';
import { isAccepted } from '../marks.ts';
import {
  placesIn,
  type Scorecard,
  scorecardOf,
  type State,
  type Team,
  type TeamAnswer,
} from '../state.ts';
import { TEXT } from '../text/index.ts';
import { fitting, roundTitle } from './parts.ts';
import { teamMenu } from './team-panels.ts';

/** A message has five rows, and two are taken. */
const QUESTIONS_A_PAGE = 3;
const FIELD_LENGTH = 1024;
const PROMPT_LENGTH = 150;
const ANSWER_LENGTH = 95;

interface Page {
  readonly round: number;
  /** It stands for every question from this one up to the next page's. */
  readonly from: number;
  /** Those of them that are typed, and were answered. */
  readonly places: readonly number[];
}

/** One of the different answers to a question, as the first team to give it did. */
interface Entry {
  readonly teamId: number;
  readonly answer: TeamAnswer;
  readonly text: string;
  readonly teams: number;
  readonly isRight: boolean;
}

/** The page that has the question `at`: a menu for each typed question, and one for points. */
export function markPanel(
  state: State,
  at: number,
  language: Language,
  notice?: Phrase,
): Screen<string> {
  const words = TEXT(language);
  const card = scorecardOf(state);
  const pages = pagesOf(card);
  const shown = pages.findLastIndex(({ from }) => from <= at);
  const { round, places } = itemAt(pages, shown);
  const listed = places.map((place) => ({
    place,
    number: place - itemAt(card.rounds, round).from + 1,
    entries: entriesFor(card, place, language),
  }));
  const turning = (label: string, page: Page | undefined): Button<string>[] =>
    page ? [{ label, move: 'markFrom', index: page.from }] : [];
  const turns = [
    ...turning(words.nextPage, pages[shown + 1]),
    ...turning(words.previousPage, pages[shown - 1]),
  ];
  return {
    title: `${literal(roundTitle(card, round, language))} · ${words.marking}`,
    text: paragraphs(notice?.(language), places.length > 0 ? words.markHow : words.nothingToMark),
    fields: listed.map((each) => field(card, each, language)),
    rows: [
      ...listed.map((each) => menu(each, language)),
      ...teamMenu(card.teams, 'askPoints', words.giveOrTake, language),
      ...(turns.length > 0 ? [turns] : []),
    ],
  };
}

/** A pick names its verdict, so that it means the same from an old screen or a second host's. */
export function readPick(value: string): { teamId: number; version: number; isRight: boolean } {
  const [teamId, version, verdict] = value.split(':');
  return { teamId: Number(teamId), version: Number(version), isRight: verdict === 'accept' };
}

export function pointsForm({ id, name }: Team, language: Language): Form<string> {
  const words = TEXT(language);
  return {
    move: 'givePoints',
    index: id,
    title: words.giveOrTake,
    text: boldName(name),
    boxes: [{ label: words.pointsLabel, hint: words.pointsHint, maxLength: 8 }],
  };
}

/** Every round has one at least. */
function pagesOf(card: Scorecard): Page[] {
  const needsMarking = (at: number): boolean =>
    kindOf(itemAt(card.questions, at)).isFreeText === true &&
    card.teams.some(({ answers }) => answers[at]);
  return card.rounds.flatMap((each, round) => {
    const typed = placesIn(each).filter(needsMarking);
    const length = Math.max(1, Math.ceil(typed.length / QUESTIONS_A_PAGE));
    return Array.from({ length }, (_, page) => {
      const places = typed.slice(page * QUESTIONS_A_PAGE, (page + 1) * QUESTIONS_A_PAGE);
      return { round, from: page === 0 ? each.from : itemAt(places, 0), places };
    });
  });
}

/** Those that the bot refused come first, and a ruling moves none. */
function entriesFor(card: Scorecard, at: number, language: Language): Entry[] {
  const question = itemAt(card.questions, at);
  const byGist = new Map<string, Entry>();
  for (const { id: teamId, answers } of card.teams) {
    const answer = answers[at];
    if (!answer) continue;
    const gist = gistOf(question, answer.response);
    const text = clip(describeResponse(question, answer.response, language), ANSWER_LENGTH);
    const isRight = isAccepted(card, at, answer);
    const first = byGist.get(gist) ?? { teamId, answer, text, isRight, teams: 0 };
    byGist.set(gist, { ...first, teams: first.teams + 1 });
  }
  return [...byGist.values()].sort((a, b) => Number(a.answer.isRight) - Number(b.answer.isRight));
}

interface Listed {
  readonly place: number;
  /** In its round, from 1. */
  readonly number: number;
  readonly entries: readonly Entry[];
}

function field(card: Scorecard, { place, number, entries }: Listed, language: Language): Field {
  const words = TEXT(language);
  const question = itemAt(card.questions, place);
  const value = fitting(FIELD_LENGTH, entries.length, (shown) =>
    lines(
      packText(clip(question.prompt, PROMPT_LENGTH)),
      words.key(packText(clip(describeKey(question, language), ANSWER_LENGTH))),
      ...entries
        .slice(0, shown)
        .map(({ text, teams, isRight }) => `${tick(isRight)} ${literal(text)} (${teams})`),
      shown < entries.length && words.moreInMenu(entries.length - shown),
    ),
  );
  return { name: words.numbered(number), value };
}

function menu({ place, number, entries }: Listed, language: Language): Menu<string> {
  const words = TEXT(language);
  const options = entries.map(({ teamId, answer, text, teams, isRight }) => ({
    label: `${tick(isRight)} ${text}`,
    value: [teamId, answer.version, isRight ? 'refuse' : 'accept'].join(':'),
    description: [
      words.teams(teams),
      answer.isRight ? words.botSaysRight : words.botSaysWrong,
      isRight ? words.pickToRefuse : words.pickToAccept,
    ].join(' · '),
  }));
  return { move: 'rule', index: place, placeholder: words.answersTo(number), options };
}

function tick(isRight: boolean): string {
  return isRight ? '✅' : '❌';
}
