import type { Frame } from '../../../engine/game.ts';
import type { Screen } from '../../../engine/screen.ts';
import { packTitle } from '../../../packs/title.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, paragraphs } from '../../../text/markdown.ts';
import { openButtons } from '../../front-door.ts';
import { leaders } from '../../hosted/places.ts';
import { podiumPicture } from '../../hosted/podium-picture.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { SHEET } from '../controls.ts';
import { type Placing, standings } from '../marks.ts';
import { hasResults, scorecardOf, type State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import { tableText } from './table.ts';

/** It leaves room for the lines above and below. */
const TABLE_ROOM = 3700;

export function podium(state: State, { id: sessionId, owner, language }: Frame): Screen {
  const [words, hosted] = [TEXT(language), HOSTED(language)];
  const ending = state.ending === 'idle' && `-# ${words.endedIdle}`;
  const onward = openButtons(language);
  if (!hasResults(state)) {
    const text = paragraphs(words.unplayed, ending);
    return { title: words.over, text, tone: 'quiet', rows: [onward] };
  }
  const placings = standings(scorecardOf(state));
  const steps = placings.flatMap(({ team: { name }, place, points }) =>
    points > 0 ? { name, place, points } : [],
  );
  const picture = {
    steps,
    topic: packTitle(state.pack, language),
    byline: words.pictureByline(placings.length, state.played),
  };
  const hasScorers = steps.length > 0;
  return {
    title: hasScorers ? hosted.podium : words.over,
    tone: hasScorers ? 'prize' : 'quiet',
    text: paragraphs(
      hasScorers ? victoryLine(placings, language) : hosted.nobodyScored,
      tableText(placings, TABLE_ROOM, language),
      ending,
    ),
    latePicture: hasScorers ? podiumPicture(picture, language) : undefined,
    rows: [
      [{ label: hosted.download, route: SHEET.route({ sessionId, hostId: owner.id }) }],
      onward,
    ],
  };
}

function victoryLine(placings: readonly Placing[], language: Language): string | undefined {
  const winners = leaders(placings);
  if (winners.length > 1) return HOSTED(language).sharedTeamWin(winners.length);
  return winners[0] && TEXT(language).winner(boldName(winners[0].team.name));
}
