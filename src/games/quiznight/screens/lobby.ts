import type { Screen } from '../../../engine/screen.ts';
import { packTitle } from '../../../packs/title.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, lines, literal, paragraphs } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { endButton } from '../../parts.ts';
import { TEXT as GAMES } from '../../text/index.ts';
import type { State, Team } from '../state.ts';
import { TEXT } from '../text/index.ts';
import type { Move } from './index.ts';
import { fitting } from './parts.ts';
import { teamMenu } from './team-panels.ts';

const MEMBERS_SHOWN = 5;
const ROSTER_LENGTH = 3500;

export function lobby(state: State, language: Language): Screen<Move> {
  const { pack, rounds, questions, seconds, teams } = state;
  const words = TEXT(language);
  const roster = fitting(ROSTER_LENGTH, MEMBERS_SHOWN, (shown) =>
    lines(...teams.map((team) => teamLine(team, shown, language))),
  );
  return {
    title: words.lobby,
    text: paragraphs(
      lines(
        `### ${literal(packTitle(pack, language))}`,
        words.length(rounds.length, questions.length) +
          (seconds ? ` · ${words.each(seconds)}` : ''),
      ),
      roster || words.noTeamsYet,
    ),
    rows: [
      ...teamMenu(teams, 'join', words.joinTeam, language),
      [
        { label: words.newTeam, move: 'newTeam', style: 'main' },
        { label: GAMES(language).start, move: 'next' },
      ],
      [
        { label: HOSTED(language).rules, move: 'rules' },
        { label: words.manage, move: 'manage' },
        endButton(language),
      ],
    ],
  };
}

/** The latest members are named, so that whoever has just joined sees it. */
function teamLine({ name, members }: Team, shown: number, language: Language): string {
  const { players, others } = HOSTED(language);
  if (shown === 0) return `${boldName(name)} · ${players(members.length)}`;
  const names = members.slice(-shown).map((member) => literal(member.name));
  const more = members.length > shown ? ` ${others(members.length - shown)}` : '';
  return `${boldName(name)} · ${names.join(', ')}${more}`;
}
