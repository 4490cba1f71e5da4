import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { QuestionPicker } from '../../packs/question-picker.ts';
import type { Selection } from '../../packs/selection.ts';
import { OPERATIONS } from '../../questions/arithmetic/operation.ts';
import { mathQuestions } from '../../questions/arithmetic/questions.ts';
import { DECK_NAMES, type Decks } from '../../questions/capitals/deck.ts';
import { capitalQuestions } from '../../questions/capitals/questions.ts';
import type { Question } from '../../questions/question.ts';
import type { Session } from '../../sessions/session.ts';
import type { Language } from '../../text/language.ts';
import { Refusal } from '../../text/refusal.ts';
import { askedAfresh } from './rules.ts';
import { type Settings, USUAL_SETTINGS } from './settings.ts';
import { type Options, scorecardOf, type State } from './state.ts';

/** Where a party is held. */
export interface Venue {
  readonly scope: string;
  readonly language: Language;
  /** Whoever asked for it is staff. */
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
  const { game, source, rounds, category, difficulty } = settings;
  if (game !== 'trivia')
    return { settings, questions: generated(settings, rounds, language, random, decks) };
  // A small pack shortens the party, but a narrow choice within one is refused.
  const needed = category || difficulty ? rounds : 1;
  const selection = { pack: source, packName, category, difficulty, allowHidden };
  const playable = await picker.open(scope, selection, needed);
  const drawing = { random, language, sharedBy: 'server', hasWarmUp: true } as const;
  return {
    settings: { ...settings, source: playable.pack.id, category: playable.category?.id },
    packName: playable.pack.name,
    isPackHidden: playable.pack.isHidden,
    isFallback: playable.isFallback,
    category: playable.category,
    questions: await picker.pick(playable, rounds, drawing),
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

/**
 * Between rounds, replaces the questions to come that have been switched off since the draw, and
 * that of a void round, which some players have seen. An open round begins again with another
 * question only if its own has been withheld, since its end would show the answer.
 */
export async function revised(party: Session<State>, parts: Parts): Promise<State> {
  const { scope, language, seed } = party;
  let { state } = party;
  if (state.phase === 'void' && !state.isRedrawn) {
    const spare = await spareQuestion(party, parts);
    const questions = spare ? state.questions.with(state.round, spare) : state.questions;
    state = { ...state, questions, isRedrawn: true };
  }
  if (state.settings.game !== 'trivia') return state;
  const { picker, availability, clock } = parts;
  const { phase, round } = state;
  if (phase === 'asking') {
    const open = state.questions.slice(round, round + 1);
    if ((await availability.withheldAmong(scope, open)).size === 0) return state;
  }
  const from = phase === 'asking' ? round : scorecardOf(state).questions.length;
  const questions = await picker.replaceSwitchedOff(scope, state.questions, language, seed, from);
  if (questions === state.questions) return state;
  const next = { ...state, questions };
  return phase === 'asking' ? askedAfresh(next, clock.now() - party.paused) : next;
}

/** One more of the party's choice, if it has any that the party does not hold. */
async function spareQuestion(
  { scope, language, seed, state }: Session<State>,
  { picker, decks }: QuestionSources,
): Promise<Question | undefined> {
  const { settings, questions, isPackHidden: allowHidden } = state;
  const random = new Random(seed + state.turn);
  const idOf = ({ subject, prompt }: Question): string =>
    subject.kind === 'trivia' ? subject.id : prompt;
  const avoid = questions.map(idOf);
  const isNew = (question: Question): boolean => !avoid.includes(idOf(question));
  if (settings.game !== 'trivia')
    return generated(settings, questions.length + 1, language, random, decks).find(isNew);
  const { source: pack, category, difficulty } = settings;
  try {
    const playable = await picker.open(scope, { pack, category, difficulty, allowHidden }, 1);
    const drawing = { random, language, sharedBy: 'server', avoid } as const;
    return (await picker.pick(playable, 1, drawing)).find(isNew);
  } catch (err) {
    // The pack may have been removed since the party began.
    if (err instanceof Refusal) return undefined;
    throw err;
  }
}

function generated(
  { game, source, range }: Settings,
  count: number,
  language: Language,
  random: Random,
  decks: QuestionSources['decks'],
): Question[] {
  if (game === 'math') {
    const operation = OPERATIONS.find((each) => each === source);
    return mathQuestions(operation, range, count, language, random);
  }
  const deck = decks[language][DECK_NAMES.find((each) => each === source) ?? 'us'];
  return capitalQuestions(deck, count, random);
}
