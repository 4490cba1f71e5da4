import type { Change, Step } from '../../engine/game.ts';
import type { Button } from '../../engine/screen.ts';
import type { Phrase } from '../../text/language.ts';
import { TEXT } from './text/index.ts';

export interface Yes {
  /** What `Y` does, in a word or two. */
  readonly meaning: Phrase;
  readonly move: string;
  readonly index?: number;
}

/** A private question. Its `N` needs the game to have the move `cancel`. */
export function askFirst<State>(state: State, question: Phrase, yes: Yes): Change<State> {
  const { meaning, ...target } = yes;
  return {
    state,
    aside(language) {
      const words = TEXT(language);
      // It opens under the pointer, so the second half of a double click must land on N.
      const buttons: Button<string>[] = [
        { label: words.no, move: 'cancel' },
        { label: words.yes(meaning(language)), style: 'wrong', ...target },
      ];
      return { text: question(language), tone: 'wrong', rows: [buttons] };
    },
  };
}

export function cancel<State>(state: State): Step<State> {
  return concluding({ state }, TEXT.say('cancelled'));
}

/** A change, with a last word in place of the private screen that it was made from. */
export function concluding<State>(change: Change<State>, text: Phrase): Change<State> {
  return { ...change, aside: (language) => ({ text: text(language), tone: 'quiet' }) };
}
