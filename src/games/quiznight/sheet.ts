import * as v from 'valibot';
import { DAY } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Context } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import { describeKey, Response } from '../../questions/kinds/index.ts';
import { Question } from '../../questions/question.ts';
import { collection, type Kept } from '../../store/collection.ts';
import { part, partsById } from '../../store/shape.ts';
import { csvOf } from '../../text/csv.ts';
import type { Language } from '../../text/language.ts';
import { givenCell } from '../hosted/given.ts';
import { SHEET_DAYS } from '../hosted/sheet-days.ts';
import { standings } from './marks.ts';
import { roundTitle } from './screens/parts.ts';
import { roundOf, type Scorecard } from './state.ts';
import { erasing, partPlayed, playersIn } from './teams.ts';
import { TEXT } from './text/index.ts';

/** A finished night, kept for its host to download. */
interface Sheet extends Scorecard {
  readonly until: number;
}

const Player = v.object({ id: v.string(), name: v.string() });
const Category = v.object({ id: v.string(), name: v.optional(v.string()) });

const Team = v.object({
  id: v.number(),
  name: v.string(),
  members: v.array(part(Player)),
  barred: v.array(part(v.string())),
  answers: partsById(
    v.object({
      response: Response,
      isRight: v.boolean(),
      version: v.number(),
      by: v.optional(part(Player)),
    }),
  ),
  bonus: v.number(),
});

/** By the night's session id. */
export const sheets = collection<Sheet>({
  name: 'night',
  shape: v.object({
    until: v.number(),
    questions: v.array(Question),
    rounds: v.array(v.object({ category: v.optional(Category), from: v.number(), to: v.number() })),
    teams: v.array(part(Team)),
    rulings: v.array(part(v.object({ at: v.number(), gist: v.string(), isRight: v.boolean() }))),
  }) as v.GenericSchema<Sheet>,
  players: playersIn,
  until: ({ until }) => until,
  about: partPlayed,
  without: erasing,
});

export function keptSheet(card: Scorecard, { id, date }: Context): Kept {
  return sheets.keep(id, { ...card, until: date + SHEET_DAYS * DAY });
}

export function sheetScreen(card: Scorecard, language: Language): Screen {
  const { sheetReady, sheetFile } = TEXT(language);
  const bytes = Buffer.from(sheetCsv(card, language));
  return { line: sheetReady, download: { name: sheetFile, bytes } };
}

/** A row for each team: its totals, and then two columns for each question. */
function sheetCsv(card: Scorecard, language: Language): string {
  const words = TEXT(language);
  const header = [
    ...words.teamColumns,
    ...card.rounds.map((_, round) => roundTitle(card, round, language)),
    ...card.questions.flatMap((question, at) => {
      const round = roundOf(card, at);
      const label = words.questionLabel(round + 1, at - itemAt(card.rounds, round).from + 1);
      return words.questionColumns(label, question.prompt, describeKey(question, language));
    }),
  ];
  const rows = standings(card).map(({ place, team, points, byRound, byQuestion }) => [
    place,
    team.name,
    team.members.map(({ name }) => name).join(', '),
    points,
    team.bonus,
    ...byRound,
    ...card.questions.flatMap((question, at) => {
      const answer = team.answers[at];
      const said = answer ? givenCell(question, answer.response, language) : '';
      return [said, itemAt(byQuestion, at)];
    }),
  ]);
  return csvOf([header, ...rows], language);
}
