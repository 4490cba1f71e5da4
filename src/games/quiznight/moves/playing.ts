import { itemAt } from '../../../base/lists.ts';
import type { Context, Player, Press, Step } from '../../../engine/game.ts';
import { isRight } from '../../../questions/kinds/index.ts';
import type { Phrase } from '../../../text/language.ts';
import { boldName, lines, visibleName } from '../../../text/markdown.ts';
import { answering } from '../../answering.ts';
import { teamAnswerText, nameForm, ownTeamPanel } from '../screens/team-panels.ts';
import { isHost, LIMITS, type State, type Team } from '../state.ts';
import { isInRound, joining, leaving, nameTaken, teamOf, withTeam } from '../teams.ts';
import { TEXT } from '../text/index.ts';
import { forTeam } from './hosting.ts';

/** What players do. */
export const playing = {
  answer,
  newTeam,
  found,
  join: forTeam('value', join),
  myTeam,
  rules: (state: State): Step<State> => ({
    state,
    reply: (language) => lines(...TEXT(language).howToPlay.map((rule) => `- ${rule}`)),
  }),
};

function answer(state: State, press: Press, { language }: Context): Step<State> {
  const { phase, at, questions } = state;
  const team = teamOf(state, press.player.id);
  if (!team) return myTeam(state, press);
  if (phase !== 'asking') return { state };
  const question = itemAt(questions, at);
  return answering(state, question, press, language, (response) => {
    const earlier = team.answers[at];
    if (earlier && String(earlier.response) === String(response))
      return { state, reply: (to) => teamAnswerText(state, team, to) };
    const version = (earlier?.version ?? 0) + 1;
    const given = { response, isRight: isRight(question, response), version, by: press.player };
    const answered = { ...team, answers: { ...team.answers, [at]: given } };
    return {
      state: withTeam(state, answered),
      reply: (to) => teamAnswerText(state, answered, to, earlier),
    };
  });
}

function myTeam(state: State, { player }: Press): Step<State> {
  if (isHost(state, player.id)) return { refusal: TEXT.say('hostSitsOut') };
  return { state, aside: (language) => ownTeamPanel(state, player.id, language) };
}

function newTeam(state: State, { player }: Press, { language }: Context): Step<State> {
  const refusal = whyNoNewTeam(state, player);
  return refusal ? { refusal } : { state, form: nameForm(language) };
}

function found(state: State, { player, value }: Press): Step<State> {
  const name = visibleName(value);
  if (!name) return { refusal: TEXT.say('needsName') };
  const rest = leaving(state, player.id);
  const refusal = whyNoNewTeam(state, player) ?? nameTaken(rest.teams, name);
  if (refusal) return { refusal };
  const id = state.teamsMade + 1;
  const team: Team = { id, name, members: [player], barred: [], answers: {}, bonus: 0 };
  return welcoming({ ...rest, teamsMade: id, teams: [...rest.teams, team] }, player);
}

function join(state: State, team: Team, { player }: Press): Step<State> {
  if (teamOf(state, player.id) === team) return welcoming(state, player);
  const refusal = whyNoChange(state, player);
  if (refusal) return { refusal };
  const name = boldName(team.name);
  if (team.barred.includes(player.id)) return { refusal: TEXT.say('barred', name) };
  if (team.members.length >= LIMITS.members)
    return { refusal: TEXT.say('teamFull', name, LIMITS.members) };
  return welcoming(joining(state, team, player), player);
}

/** The lobby shows who is in which team. Later screens do not, so the player is told. */
function welcoming(state: State, { id }: Player): Step<State> {
  if (state.phase === 'lobby') return { state };
  return { state, aside: (language) => ownTeamPanel(state, id, language) };
}

function whyNoChange(state: State, { id }: Player): Phrase | undefined {
  if (isHost(state, id)) return TEXT.say('hostSitsOut');
  const team = teamOf(state, id);
  return team && isInRound(state) ? TEXT.say('teamsAreSet', boldName(team.name)) : undefined;
}

function whyNoNewTeam(state: State, player: Player): Phrase | undefined {
  const isFull = leaving(state, player.id).teams.length >= LIMITS.teams;
  return whyNoChange(state, player) ?? (isFull ? TEXT.say('manyTeams', LIMITS.teams) : undefined);
}
