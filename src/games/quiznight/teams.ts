import type { Player } from '../../engine/game.ts';
import { foldAccents } from '../../text/fold.ts';
import type { Phrase } from '../../text/language.ts';
import { boldName } from '../../text/markdown.ts';
import type { Scorecard, State, Team } from './state.ts';
import { TEXT } from './text/index.ts';

type Teams = Pick<Scorecard, 'teams'>;

export function teamOf({ teams }: Teams, playerId: string): Team | undefined {
  return teams.find(({ members }) => members.some(({ id }) => id === playerId));
}

export function teamNumbered({ teams }: Teams, teamId: number): Team | undefined {
  return teams.find(({ id }) => id === teamId);
}

export function withTeam(state: State, team: Team): State {
  return { ...state, teams: state.teams.map((each) => (each.id === team.id ? team : each)) };
}

/** `Back` can reopen a question until the round's answers are shown. */
export function isInRound({ phase }: State): boolean {
  return phase !== 'lobby' && phase !== 'answers';
}

/** Why a name cannot be had, if another team's differs from it only by what is hard to see. */
export function nameTaken(others: readonly Team[], name: string): Phrase | undefined {
  const look = (text: string): string =>
    foldAccents(text).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  const twin = others.find((team) => look(team.name) === look(name));
  return twin && TEXT.say('nameTaken', boldName(twin.name));
}

/** A team that is left with nobody, and has done nothing, gives up its place. */
export function leaving<Night extends Teams>(night: Night, playerId: string): Night {
  const team = teamOf(night, playerId);
  if (!team) return night;
  const members = team.members.filter(({ id }) => id !== playerId);
  const isBlank =
    members.length === 0 && team.bonus === 0 && Object.keys(team.answers).length === 0;
  const left = isBlank ? [] : [{ ...team, members }];
  return { ...night, teams: night.teams.flatMap((each) => (each === team ? left : [each])) };
}

export function joining(state: State, team: Team, player: Player): State {
  return withTeam(leaving(state, player.id), { ...team, members: [...team.members, player] });
}

export function playersIn({ teams }: Teams): string[] {
  const ids = teams.flatMap(({ members, barred, answers }) => [
    ...members.map(({ id }) => id),
    ...barred,
    ...Object.values(answers).flatMap((answer) => answer?.by?.id ?? []),
  ]);
  return [...new Set(ids)];
}

/** A player's team and their own answers, without the verdicts. Nothing, for a stranger. */
export function partPlayed(night: Teams, playerId: string): object | undefined {
  const team = teamOf(night, playerId);
  const removedFrom = night.teams.flatMap(({ name, barred }) =>
    barred.includes(playerId) ? name : [],
  );
  const given = night.teams.flatMap(({ answers }) =>
    Object.entries(answers).filter(([, answer]) => answer?.by?.id === playerId),
  );
  if (!team && removedFrom.length === 0 && given.length === 0) return undefined;
  return {
    name: (team?.members.find(({ id }) => id === playerId) ?? given[0]?.[1]?.by)?.name,
    team: team?.name,
    removedFrom,
    answers: given.map(([at, answer]) => ({ question: Number(at) + 1, answer: answer?.response })),
  };
}

/** What they answered stays, since it was their team's answer. */
export function erasing<Night extends Teams>(night: Night, playerId: string): Night {
  const teams = leaving(night, playerId).teams.map((team): Team => {
    const answers = Object.entries(team.answers).map(([at, answer]) => [
      at,
      answer?.by?.id === playerId ? { ...answer, by: undefined } : answer,
    ]);
    return {
      ...team,
      barred: team.barred.filter((id) => id !== playerId),
      answers: Object.fromEntries(answers) as Team['answers'],
    };
  });
  return { ...night, teams };
}
