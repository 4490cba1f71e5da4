import * as v from 'valibot';
import { DAY, SECOND } from '../../base/clock.ts';
import type { Context } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import { describeKey } from '../../questions/kinds/index.ts';
import { Question } from '../../questions/question.ts';
import { collection, type Kept } from '../../store/collection.ts';
import { partsById } from '../../store/shape.ts';
import { csvOf } from '../../text/csv.ts';
import type { Language } from '../../text/language.ts';
import { hardestFields } from '../hardest.ts';
import { givenCell } from '../hosted/given.ts';
import { SHEET_DAYS } from '../hosted/sheet-days.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { Guest, type Scorecard, standings } from './standings.ts';
import { teamName } from './teams.ts';
import { TEXT } from './text/index.ts';

/** A finished party's answers, kept for its host to download and its players to look up. */
interface Sheet extends Scorecard {
  readonly until: number;
}

/** By the party's session id. */
export const sheets = collection<Sheet>({
  name: 'party',
  shape: v.object({
    until: v.number(),
    questions: v.array(Question),
    guests: partsById(Guest),
  }) as v.GenericSchema<Sheet>,
  players: ({ guests }) => Object.keys(guests),
  until: ({ until }) => until,
  about: ({ guests }, playerId) => guests[playerId],
  without(sheet, playerId) {
    const { [playerId]: _erased, ...guests } = sheet.guests;
    return Object.keys(guests).length > 0 ? { ...sheet, guests } : undefined;
  },
});

export function keptSheet(card: Scorecard, { id, date }: Context): Kept {
  return sheets.keep(id, { ...card, until: date + SHEET_DAYS * DAY });
}

/** The spreadsheet, under the questions that were missed most. */
export function sheetScreen(card: Scorecard, language: Language): Screen {
  const words = TEXT(language);
  const responses = Object.values(card.guests).map(({ picks }) =>
    card.questions.map((_, round) => picks[round]?.[0]),
  );
  const fields = hardestFields(card.questions, responses, language);
  return {
    line: words.sheetReady,
    title: fields.length > 0 ? GAMES(language).hardest : undefined,
    fields,
    download: { name: words.sheetFile, bytes: Buffer.from(sheetCsv(card, language)) },
  };
}

/** A row for each player, and three columns for each round. */
function sheetCsv(card: Scorecard, language: Language): string {
  const words = TEXT(language);
  const placings = standings(card);
  const header = [
    ...words.playerColumns,
    ...(placings.some(({ team }) => team) ? [words.teamColumn] : []),
    ...card.questions.flatMap((question, round) =>
      words.roundColumns(round + 1, question.prompt, describeKey(question, language)),
    ),
  ];
  const rows = placings.map(({ place, name, points, right, team, picks }) => [
    place,
    name,
    points,
    right,
    ...(team ? [teamName(team.index, language)] : []),
    ...card.questions.flatMap((question, round) => {
      const pick = picks[round];
      if (!pick) return ['', 0, ''];
      const [response, ms, earned] = pick;
      const seconds = Math.round(ms / (SECOND / 10)) / 10;
      return [givenCell(question, response, language), earned, seconds];
    }),
  ]);
  return csvOf([header, ...rows], language);
}
