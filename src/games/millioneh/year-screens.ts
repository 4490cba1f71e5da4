import type { ArgsOf } from '../../engine/control.ts';
import type { Form, Screen } from '../../engine/screen.ts';
import type { Language } from '../../text/language.ts';
import { ASK_YEAR, YEAR } from './controls.ts';
import { TEXT } from './text/index.ts';

/** A form rather than a command option, which others could read. */
export function yearForm(game: ArgsOf<typeof YEAR>, language: Language): Form {
  const words = TEXT(language);
  return {
    route: YEAR.route({ ...game, language }),
    title: 'millionEh',
    boxes: [{ label: words.yearLabel, hint: words.yearHint, maxLength: 20 }],
  };
}

export function badYearScreen(
  thisYear: number,
  game: ArgsOf<typeof YEAR>,
  language: Language,
): Screen {
  const words = TEXT(language);
  return {
    line: words.badYear(thisYear),
    rows: [[{ label: words.tryAgain, style: 'main', route: ASK_YEAR.route(game) }]],
  };
}
