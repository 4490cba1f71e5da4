import { itemAt } from '../../../base/lists.ts';
import type { Button, Form, Menu, Row, Screen } from '../../../engine/screen.ts';
import type { Language, Phrase } from '../../../text/language.ts';
import { boldName, lines, literal, NAME_LENGTH, paragraphs } from '../../../text/markdown.ts';
import { givenText } from '../../hosted/given.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { currentRound, roundOf, type State, type Team, type TeamAnswer } from '../state.ts';
import { isInRound, teamOf } from '../teams.ts';
import { TEXT } from '../text/index.ts';

// The private screens about teams: a player's own, and the host's.

/** As a row, or as none where there is no team to pick. */
export function teamMenu<Move extends string>(
  teams: readonly Team[],
  move: Move,
  placeholder: string,
  language: Language,
): Menu<Move>[] {
  const options = teams.map(({ id, name, members }) => ({
    label: name,
    value: String(id),
    description: HOSTED(language).players(members.length),
  }));
  return options.length > 0 ? [{ move, placeholder, options }] : [];
}

/** For a new team, or to rename one. */
export function nameForm(language: Language, team?: Team): Form<string> {
  const words = TEXT(language);
  const boxes = [{ label: words.nameLabel, value: team?.name, maxLength: NAME_LENGTH }];
  return team
    ? { move: 'rename', index: team.id, title: words.rename, boxes }
    : { move: 'found', title: words.newTeam, boxes };
}

/** A team's answer to the question on screen, who gave it, and whose it has `replaced`. */
export function teamAnswerText(
  state: State,
  team: Team,
  language: Language,
  replaced?: TeamAnswer,
): string {
  const words = TEXT(language);
  const question = itemAt(state.questions, state.at);
  const number = state.at - currentRound(state).from + 1;
  const told = ({ response, by }: TeamAnswer): [answer: string, giver: string] => [
    givenText(question, response, language),
    by ? boldName(by.name) : HOSTED(language).formerPlayer,
  ];
  const answer = team.answers[state.at];
  if (!answer) return words.noAnswerYet(number);
  return lines(
    words.teamAnswer(roundOf(state, state.at) + 1, number, ...told(answer)),
    replaced && words.replaces(...told(replaced)),
  );
}

export function ownTeamPanel(state: State, playerId: string, language: Language): Screen<string> {
  const words = TEXT(language);
  const team = teamOf(state, playerId);
  const open = state.teams.filter((each) => each !== team && !each.barred.includes(playerId));
  const ways: Row<string>[] = [
    ...teamMenu(open, 'join', words.joinTeam, language),
    [{ label: words.newTeam, move: 'newTeam', style: team ? undefined : 'main' }],
  ];
  if (!team) return { text: words.needsTeam, rows: ways };
  const hasQuestion = state.phase === 'asking' || state.phase === 'closed';
  return {
    text: lines(
      words.playsFor(boldName(team.name)),
      `-# ${membersText(team)}`,
      hasQuestion && teamAnswerText(state, team, language),
    ),
    rows: isInRound(state) ? [] : ways,
  };
}

export function managePanel(state: State, language: Language, notice?: Phrase): Screen<string> {
  const words = TEXT(language);
  const marking: Button<string>[][] =
    state.played > 0 ? [[{ label: words.mark, move: 'mark' }]] : [];
  return {
    text: paragraphs(notice?.(language), state.teams.length > 0 ? words.manageHow : words.noTeams),
    rows: [...teamMenu(state.teams, 'openTeam', words.pickTeam, language), ...marking],
  };
}

export function teamPanel(team: Team, language: Language, notice?: Phrase): Screen<string> {
  const words = TEXT(language);
  const { id: index, members, barred } = team;
  const options = members.map(({ id, name }) => ({ label: name, value: id }));
  const removal = { move: 'removePlayer', index, placeholder: words.removePlayer, options };
  return {
    text: paragraphs(notice?.(language), lines(boldName(team.name), membersText(team))),
    rows: [
      ...(members.length > 0 ? [removal] : []),
      ...(barred.length > 0 ? [[{ label: words.readmit, move: 'readmit', index }]] : []),
      [
        { label: words.allTeams, move: 'manage' },
        { label: words.rename, move: 'askName', index },
        { label: words.removeTeam, move: 'askRemove', index, style: 'wrong' },
      ],
    ],
  };
}

function membersText({ members }: Team): string {
  return members.map(({ name }) => literal(name)).join(', ');
}
