import type { Context, Press, Step } from '../../../engine/game.ts';
import { boldName } from '../../../text/markdown.ts';
import { askFirst, concluding } from '../../hosted/asking-first.ts';
import { isHost, type State, type Team } from '../state.ts';
import { leaving, teamNumbered, teamOf } from '../teams.ts';
import { TEXT } from '../text/index.ts';

export type Rule = (state: State, press: Press, context: Context) => Step<State>;

/** A moderator may be playing, and one slip of the thumb must not cost them their team. */
export function forHost(rule: Rule): Rule {
  return (state, press, context) => {
    if (isHost(state, press.player.id)) return rule(state, press, context);
    if (!press.isModerator) return { refusal: TEXT.say('hostOnly') };
    const team = teamOf(state, press.player.id);
    const question = team ? TEXT.say('askLeave', boldName(team.name)) : TEXT.say('askTakeOver');
    return askFirst(state, question, { meaning: TEXT.say('takeOver'), move: 'takeOver' });
  };
}

/** For the team that a menu picked or, where the control has an index, that one. */
export function forTeam(
  from: 'value' | 'index',
  rule: (state: State, team: Team, press: Press, context: Context) => Step<State>,
): Rule {
  return (state, press, context) => {
    const team = teamNumbered(state, Number(press[from]));
    return team ? rule(state, team, press, context) : { refusal: TEXT.say('teamGone') };
  };
}

export function takeOver(state: State, { player, isModerator }: Press): Step<State> {
  if (isHost(state, player.id)) return concluding({ state }, TEXT.say('tookOver'));
  if (!isModerator) return { refusal: TEXT.say('hostOnly') };
  const hosts = [...state.hosts, player];
  return concluding({ state: { ...leaving(state, player.id), hosts } }, TEXT.say('tookOver'));
}
