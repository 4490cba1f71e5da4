import { itemAt } from '../../../base/lists.ts';
import type { Change, Context, Press, Step } from '../../../engine/game.ts';
import { gistOf } from '../../../questions/kinds/index.ts';
import { readAmount } from '../../../questions/kinds/number/notation.ts';
import { QUESTION_LIMITS } from '../../../questions/limits.ts';
import type { Phrase } from '../../../text/language.ts';
import { boldName } from '../../../text/markdown.ts';
import { sum } from '../marks.ts';
import { markPanel, pointsForm, readPick } from '../screens/mark-panel.ts';
import { roundOf, type State, type Team } from '../state.ts';
import { teamNumbered, withTeam } from '../teams.ts';
import { TEXT } from '../text/index.ts';
import { forHost, forTeam } from './hosting.ts';

/** What the host does to the points, from a private screen. */
export const marking = {
  mark: forHost((state) => showing(state)),
  markFrom: forHost((state, { index }) => showing(state, index)),
  rule: forHost(rule),
  askPoints: forHost(
    forTeam('value', (state, team, _press, { language }) => ({
      state,
      form: pointsForm(team, language),
    })),
  ),
  givePoints: forHost(forTeam('index', givePoints)),
};

function rule(state: State, { index: at, value }: Press): Step<State> {
  const { teamId, version, isRight } = readPick(value);
  const answer = teamNumbered(state, teamId)?.answers[at];
  if (answer?.version !== version) return showing(state, at, TEXT.say('answerGone'));
  const gist = gistOf(itemAt(state.questions, at), answer.response);
  const others = state.rulings.filter((ruling) => ruling.at !== at || ruling.gist !== gist);
  return showing({ ...state, rulings: [...others, { at, gist, isRight }] }, at);
}

function givePoints(state: State, team: Team, { value }: Press, context: Context): Step<State> {
  const most = QUESTION_LIMITS.points;
  const points = sum([readAmount(value, context.language) ?? 0]);
  if (points === 0 || Math.abs(points) > most) return { refusal: TEXT.say('badPoints', most) };
  const notice = TEXT.say(points > 0 ? 'gave' : 'took', boldName(team.name), Math.abs(points));
  return showing(withTeam(state, { ...team, bonus: sum([team.bonus, points]) }), undefined, notice);
}

/** The page that has the question `at`, or else the first of the latest round. */
function showing(state: State, at?: number, notice?: Phrase): Change<State> {
  const latest = itemAt(state.rounds, roundOf(state, state.played - 1));
  return { state, aside: (language) => markPanel(state, at ?? latest.from, language, notice) };
}
