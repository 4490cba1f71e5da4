import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Draw } from '../../challenges/series.ts';
import { inEveryLanguage, type Translations } from '../../challenges/translations.ts';
import { mathQuestions } from '../../questions/arithmetic/questions.ts';
import { capitalQuestions } from '../../questions/capitals/questions.ts';
import type { Question } from '../../questions/question.ts';
import { Refusal } from '../../text/refusal.ts';
import { type Duel, DUEL_LENGTH } from './duel.ts';

const REMEMBERED = 20 * DUEL_LENGTH;

type Wanted = Pick<Duel, 'topic' | 'sides' | 'asked'>;

interface Drawn {
  readonly draw: Draw;
  /** With these questions added. */
  readonly asked: string[];
}

export async function drawDuel(scope: string, wanted: Wanted, parts: Parts): Promise<Drawn> {
  const questions = await questionsFor(scope, wanted, parts);
  const asked = [...(wanted.asked ?? []), ...questions.en.map(nameOf)].slice(-REMEMBERED);
  return { draw: { questions, seed: parts.newSeed() }, asked };
}

/** For an open challenge that has been taken. If its pack can no longer give seven, it keeps its own. */
export async function drawAgain(
  scope: string,
  { topic, sides }: Duel,
  parts: Parts,
): Promise<Drawn | undefined> {
  try {
    return topic.game === 'trivia' ? await drawDuel(scope, { topic, sides }, parts) : undefined;
  } catch (err) {
    if (err instanceof Refusal) return undefined;
    throw err;
  }
}

async function questionsFor(
  scope: string,
  { topic, sides, asked = [] }: Wanted,
  { picker, decks, newSeed }: Parts,
): Promise<Translations> {
  // Once rematches have used up the choice, what was asked longest ago comes back first.
  const latest = (choice: number): string[] =>
    asked.slice(Math.max(0, asked.length - choice + DUEL_LENGTH));
  if (topic.game === 'trivia') {
    const selection = { pack: topic.pack.id, category: topic.category?.id };
    const playable = await picker.open(scope, selection, DUEL_LENGTH);
    return picker.pickInEveryLanguage(playable, DUEL_LENGTH, {
      random: new Random(newSeed()),
      sharedBy: sides.map(({ id }) => id),
      avoid: latest(playable.ids.length),
    });
  }
  return inEveryLanguage(newSeed(), (language, random) => {
    const deck = topic.game === 'capitals' ? decks[language][topic.deck] : undefined;
    const avoid = latest(deck?.regions.length ?? Infinity);
    const count = avoid.length + DUEL_LENGTH;
    const drawn = deck
      ? capitalQuestions(deck, count, random)
      : mathQuestions(undefined, undefined, 2 * count, language, random);
    const fresh = drawn.filter((question) => !avoid.includes(nameOf(question)));
    return [...new Map(fresh.map((each) => [nameOf(each), each])).values()].slice(0, DUEL_LENGTH);
  });
}

function nameOf({ subject }: Question): string {
  if (subject.kind === 'fact') return Object.values(subject.problem).join(' ');
  return subject.kind === 'trivia' ? subject.id : subject.region;
}
