import type { Frame } from '../../../engine/game.ts';
import type { Button, Field, Screen } from '../../../engine/screen.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, lines, literal } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { endButton } from '../../parts.ts';
import { TEXT as GAMES } from '../../text/index.ts';
import type { Guest } from '../standings.ts';
import type { State } from '../state.ts';
import { rosters, teamTitle } from '../teams.ts';
import { TEXT } from '../text/index.ts';
import { hostNote, type Move, topic } from './parts.ts';

const MEMBERS_SHOWN = 10;

export function lobby(state: State, frame: Frame): Screen<Move> {
  const { settings, questions, scheduled, guests } = state;
  const { owner, language } = frame;
  const words = TEXT(language);
  const length = questions.length < settings.rounds ? words.fewerRounds : words.rounds;
  const teams = rosters(state, settings.teams ?? 0);
  const joins = teams.map((_, index): Button<Move> => {
    return { label: words.join(teamTitle(index, language)), move: 'join', index };
  });
  const wayOn: Button<Move> = scheduled
    ? { label: words.imIn, move: 'join', style: 'main' }
    : { label: GAMES(language).start, move: 'start', style: 'main' };
  const groups = settings.teams
    ? teams.map((members, index) => ({ title: teamTitle(index, language), members }))
    : [{ title: words.ready, members: Object.values(guests) }];
  return {
    title: words.lobby,
    text: lines(
      `### ${literal(topic(state, language))}`,
      length(questions.length, settings.seconds),
      state.isFallback && `-# ${GAMES(language).fallback}`,
      owner.id ? `-# ${words.waiting(boldName(owner.name))}` : hostNote(state, frame),
    ),
    fields: groups
      .filter(({ members }) => members.length > 0)
      .map(({ title, members }) => groupField(title, members, language)),
    pings: scheduled?.pingRoleId ? { roles: [scheduled.pingRoleId] } : undefined,
    rows: [
      // Two teams to a row, since four do not fit across a phone.
      ...[joins.slice(0, 2), joins.slice(2)].filter((row) => row.length > 0),
      [wayOn, { label: HOSTED(language).rules, move: 'rules' }],
      [endButton(language)],
    ],
  };
}

/** For a party with no host. It does not tick: each tick would spend one of the bot's 50 calls a second. */
export function lobbyLine({ scheduled }: State, language: Language): string {
  const notice = `⏳ ${TEXT(language).startsSoon}`;
  return scheduled?.pingRoleId ? `<@&${scheduled.pingRoleId}> ${notice}` : notice;
}

/** The latest members are named, so that whoever has just joined sees it. */
function groupField(title: string, members: readonly Guest[], language: Language): Field {
  const words = HOSTED(language);
  const names = members.slice(-MEMBERS_SHOWN).map(({ name }) => boldName(name));
  const others = members.length - names.length;
  return {
    name: `${title} · ${words.players(members.length)}`,
    value: lines(names.join(', '), others > 0 && words.others(others)),
  };
}
