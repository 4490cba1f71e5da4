import type { Field } from '../engine/screen.ts';
import {
  describeKey,
  describeResponse,
  gistOf,
  isRight,
  type Response,
} from '../questions/kinds/index.ts';
import type { Marking } from '../questions/kinds/kind.ts';
import type { Question } from '../questions/question.ts';
import type { Language } from '../text/language.ts';
import { clip, lines, packText } from '../text/markdown.ts';
import { TEXT } from './text/index.ts';

const SHOWN = 5;
// Five of them fit one message beside a summary, even with every character escaped.
const PROMPT_LENGTH = 200;
const CHOICE_LENGTH = 80;

/** One player's response to each question, where they gave one. */
export type Picks = readonly (Response | null | undefined)[];

/** One answer, as the first to give it did, and how many gave it. */
export interface Tally {
  readonly response: Response;
  readonly picked: number;
}

export interface HardQuestion {
  /** From 1. */
  readonly number: number;
  readonly question: Question;
  readonly answered: number;
  readonly right: number;
  /** The wrong answer that was given most. */
  readonly trap: Tally;
}

/** The different answers that were given to a question, the commonest first. */
export function tally(question: Question, responses: readonly Response[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const each of responses) {
    const gist = gistOf(question, each);
    const { response = each, picked = 0 } = tallies.get(gist) ?? {};
    tallies.set(gist, { response, picked: picked + 1 });
  }
  return [...tallies]
    .sort(([gist, a], [other, b]) => b.picked - a.picked || (gist < other ? -1 : 1))
    .map(([, each]) => each);
}

/** The questions with the smallest share of right answers. One that nobody missed is left out. */
export function hardest(
  questions: readonly Question[],
  players: readonly Picks[],
  marking?: Marking,
): HardQuestion[] {
  return questions
    .flatMap((question, index): HardQuestion[] => {
      const given = players.flatMap((picks) =>
        [picks[index]].filter((each) => each !== null && each !== undefined),
      );
      const wrong = given.filter((response) => !isRight(question, response, marking));
      const [trap] = tally(question, wrong);
      const [answered, right] = [given.length, given.length - wrong.length];
      return trap ? [{ number: index + 1, question, answered, right, trap }] : [];
    })
    .sort((a, b) => a.right / a.answered - b.right / b.answered || b.answered - a.answered)
    .slice(0, SHOWN);
}

/** For a teacher or a host: it gives the answers away. At most 4,500 characters. */
export function hardestFields(
  questions: readonly Question[],
  players: readonly Picks[],
  language: Language,
  marking?: Marking,
): Field[] {
  const words = TEXT(language);
  const short = (answer: string): string => packText(clip(answer, CHOICE_LENGTH));
  return hardest(questions, players, marking).map(
    ({ number, question, answered, right, trap }) => ({
      name: words.hardQuestion(number, right, answered),
      value: lines(
        packText(clip(question.prompt, PROMPT_LENGTH)),
        `✅ ${short(describeKey(question, language))}`,
        `❌ ${words.commonestWrong(short(describeResponse(question, trap.response, language)), trap.picked)}`,
      ),
    }),
  );
}
