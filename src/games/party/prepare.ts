import type { Random } from '../../base/random.ts';
import type { QuestionPicker } from '../../packs/question-picker.ts';
import type { Selection } from '../../packs/selection.ts';
import { OPERATIONS } from '../../questions/arithmetic/operation.ts';
import { mathQuestions } from '../../questions/arithmetic/questions.ts';
import { DECK_NAMES, type Decks } from '../../questions/capitals/deck.ts';
import { capitalQuestions } from '../../questions/capitals/questions.ts';
import type { Language } from '../../text/language.ts';
import { type Settings, USUAL_SETTINGS } from './settings.ts';
import { type Options, roundsAsked, type State } from './state.ts';

/** Where a party is held. */
export interface Venue {
  readonly scope: string;
  readonly channelId: string;
  readonly language: Language;
  /** Whoever asked for it has Manage Server. */
  readonly allowHidden?: boolean;
}

export interface QuestionSources {
  readonly picker: QuestionPicker;
  readonly decks: Readonly<Record<Language, Decks>>;
}

/** What a schedule chooses. The pack and the category are ids. */
export interface Booking {
  readonly pack?: string;
  readonly category?: string;
  readonly rounds?: number;
  readonly pingRoleId?: string;
}

/** Draws a party's questions, or refuses a choice that cannot be played. */
export async function prepareParty(
  { scope, language, allowHidden }: Venue,
  { packName, ...settings }: Settings & Pick<Selection, 'packName'>,
  random: Random,
  { picker, decks }: QuestionSources,
): Promise<Options> {
  const { game, source, rounds, range, category, difficulty } = settings;
  if (game === 'math') {
    const operation = OPERATIONS.find((each) => each === source);
    return { settings, questions: mathQuestions(operation, range, rounds, language, random) };
  }
  if (game === 'capitals') {
    const deck = decks[language][DECK_NAMES.find((each) => each === source) ?? 'us'];
    return { settings, questions: capitalQuestions(deck, rounds, random) };
  }
  // A small pack shortens the party, but a narrow choice within one is refused.
  const needed = category || difficulty ? rounds : 1;
  const selection = { pack: source, packName, category, difficulty, allowHidden };
  const playable = await picker.open(scope, selection, needed);
  return {
    settings: { ...settings, source: playable.pack.id, category: playable.category?.id },
    packName: playable.pack.name,
    isPackHidden: playable.pack.isHidden,
    category: playable.category,
    questions: await picker.pick(playable, rounds, {
      random,
      language,
      sharedBy: 'server',
      hasWarmUp: true,
    }),
  };
}

/** A party with no host. */
export async function prepareScheduledParty(
  venue: Venue,
  { pack = '', category, rounds = USUAL_SETTINGS.rounds, pingRoleId }: Booking,
  random: Random,
  sources: QuestionSources,
): Promise<Options> {
  const settings = { ...USUAL_SETTINGS, source: pack, category, rounds };
  return { ...(await prepareParty(venue, settings, random, sources)), scheduled: { pingRoleId } };
}

/** Before each round, replaces the questions to come that have been switched off since the draw. */
export async function withoutSwitchedOff(
  party: {
    readonly scope: string;
    readonly language: Language;
    readonly seed: number;
    readonly state: State;
  },
  picker: QuestionPicker,
): Promise<State> {
  const { scope, language, seed, state } = party;
  if (state.phase === 'asking' || state.settings.game !== 'trivia') return state;
  const from = roundsAsked(state);
  const questions = await picker.replaceSwitchedOff(scope, state.questions, language, seed, from);
  return questions === state.questions ? state : { ...state, questions };
}
