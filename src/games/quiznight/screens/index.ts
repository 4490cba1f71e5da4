import type { Frame } from '../../../engine/game.ts';
import type { Screen } from '../../../engine/screen.ts';
import { packTitle } from '../../../packs/title.ts';
import { FORMATS } from '../../../text/formats.ts';
import { isolated } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import type { moves } from '../rules.ts';
import type { State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import { lobby } from './lobby.ts';
import { podium } from './podium.ts';
import { question } from './question.ts';
import { answers, pencilsDown } from './round-end.ts';

export type Move = keyof typeof moves;

const HOSTS_NAMED = 2;
const BY_PHASE = { lobby, asking: question, closed: question, marking: pencilsDown, answers };

export function screen(state: State, frame: Frame): Screen<Move> {
  const { language } = frame;
  const names = state.hosts.slice(-HOSTS_NAMED).map(({ name }) => isolated(name));
  const hosting =
    names.length > 0
      ? HOSTED(language).hostedBy(FORMATS(language).allOf(names))
      : !state.over && TEXT(language).hostLeft;
  const footer = [hosting, isolated(packTitle(state.pack, language))].filter(Boolean).join(' · ');
  return {
    footer,
    ...(state.over ? podium(state, frame) : BY_PHASE[state.phase](state, language)),
  };
}
