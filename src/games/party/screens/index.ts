import type { Frame } from '../../../engine/game.ts';
import type { Screen } from '../../../engine/screen.ts';
import type { Language } from '../../../text/language.ts';
import { isolated } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { countdownLine } from '../../parts.ts';
import { picksIn } from '../standings.ts';
import type { State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import { lobby, lobbyLine } from './lobby.ts';
import { type Move, topic } from './parts.ts';
import { podium } from './podium.ts';
import { round } from './round.ts';

export function screen(state: State, frame: Frame): Screen<Move> {
  const { language, owner } = frame;
  const { formerPlayer, hostedBy } = HOSTED(language);
  const host = owner.id ? isolated(owner.name) : formerPlayer;
  const footer = `${state.scheduled ? TEXT(language).scheduled : hostedBy(host)} · ${topic(state, language)}`;
  if (state.over) return { footer, ...podium(state, frame) };
  return { footer, ...(state.phase === 'lobby' ? lobby : round)(state, frame) };
}

export function line(state: State, secondsLeft: number, language: Language): string {
  if (state.phase === 'lobby') return lobbyLine(state, language);
  if (state.phase !== 'asking') return '';
  const answered = TEXT(language).answered(picksIn(state, state.round).length);
  return `${countdownLine(secondsLeft, language)} · ${answered}`;
}
