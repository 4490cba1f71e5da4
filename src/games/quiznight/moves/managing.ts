import type { Change, Press, Step } from '../../../engine/game.ts';
import type { Phrase } from '../../../text/language.ts';
import { boldName, visibleName } from '../../../text/markdown.ts';
import { askFirst } from '../../hosted/asking-first.ts';
import { managePanel, nameForm, teamPanel } from '../screens/team-panels.ts';
import type { State, Team } from '../state.ts';
import { leaving, nameTaken, teamNumbered, withTeam } from '../teams.ts';
import { TEXT } from '../text/index.ts';
import { forHost, forTeam } from './hosting.ts';

/** What the host does to teams, from a private screen. */
export const managing = {
  manage: forHost((state) => showing(state)),
  openTeam: forHost(forTeam('value', (state, team) => showing(state, team))),
  askName: forHost(
    forTeam('index', (state, team, _press, { language }) => ({
      state,
      form: nameForm(language, team),
    })),
  ),
  rename: forHost(forTeam('index', rename)),
  removePlayer: forHost(forTeam('index', removePlayer)),
  readmit: forHost(
    forTeam('index', (state, team) =>
      showing(withTeam(state, { ...team, barred: [] }), team, TEXT.say('readmitted')),
    ),
  ),
  askRemove: forHost(
    forTeam('index', (state, { id, name }) =>
      askFirst(state, TEXT.say('askRemove', boldName(name)), {
        meaning: TEXT.say('removeTeam'),
        move: 'removeTeam',
        index: id,
      }),
    ),
  ),
  removeTeam: forHost(
    forTeam('index', (state, team) =>
      showing(
        { ...state, teams: state.teams.filter((each) => each !== team) },
        team,
        TEXT.say('teamRemoved', boldName(team.name)),
      ),
    ),
  ),
};

function rename(state: State, team: Team, { value }: Press): Step<State> {
  const name = visibleName(value);
  if (!name) return { refusal: TEXT.say('needsName') };
  const others = state.teams.filter((each) => each !== team);
  const refusal = nameTaken(others, name);
  return refusal ? { refusal } : showing(withTeam(state, { ...team, name }), team);
}

function removePlayer(state: State, team: Team, { value: playerId }: Press): Step<State> {
  const member = team.members.find(({ id }) => id === playerId);
  if (!member) return showing(state, team, TEXT.say('playerGone'));
  const barring = withTeam(state, { ...team, barred: [...team.barred, playerId] });
  const notice = TEXT.say('playerRemoved', boldName(member.name));
  return showing(leaving(barring, playerId), team, notice);
}

/** That team as it now is or, if it is gone, the list of them all. */
function showing(state: State, chosen?: Team, notice?: Phrase): Change<State> {
  const team = chosen && teamNumbered(state, chosen.id);
  return {
    state,
    aside: (language) =>
      team ? teamPanel(team, language, notice) : managePanel(state, language, notice),
  };
}
