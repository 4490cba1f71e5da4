import { referenceIn } from '../../../questions/trivia/references.ts';
import type { PackQuestion } from '../../../questions/trivia/pack-question.ts';
import { PACK_LIMITS } from '../../pack.ts';
import { READING_LIMITS } from '../limits.ts';
import type { Fault, ReadingReport, Source } from '../report.ts';
import { TEXT } from '../text/index.ts';
import { AnswerPool, MOST_WRONG, oppositeOf } from './answer-pool.ts';
import { rungsOf } from './difficulty.ts';
import type { RawQuestion } from '../table.ts';
import { mentionsMedia } from './media.ts';

// What other encodings look like when read as Windows-1252: UTF-8 ("Ã©"), old Mac and DOS
// ("MontrŽal", "Montr‚al") and Cyrillic or Greek ("Ìîñêâà"). Or a character that is already lost.
const GARBLED = /Ã[\xa0-\xbf]|â€|[a-z][ŽÕ‚]|[À-ÿ]{5}|\ufffd/;

type Choices = Pick<PackQuestion, 'answer' | 'wrong' | 'place' | 'pinned' | 'borrowed'>;

/** Turns the rows of any format into questions that play, and skips those that can't. */
export function finishQuestions(all: RawQuestion[], report: ReadingReport): PackQuestion[] {
  const usable = all.flatMap((raw) => report.unlessFaulty(raw.source, withinLimits(raw)));
  const pool = new AnswerPool(usable.some(({ wrong }) => wrong.length === 0) ? usable : []);
  const repeats = new Repeats();
  const kept = usable.flatMap((raw) => {
    const choices = choicesFor(raw, pool);
    const outcome = 'fault' in choices ? choices : (repeats.check(raw, choices) ?? choices);
    return report.unlessFaulty(raw.source, outcome).map((each) => ({ ...raw, choices: each }));
  });

  for (const raw of kept) noteChanges(raw, report);
  const rungs = rungsOf(kept, report);
  return kept.map(({ choices, ...raw }, index) => {
    const fitting = (part: 'explanation' | 'category', limit: number): string | undefined => {
      if (raw[part].length <= limit) return raw[part] || undefined;
      report.note(TEXT.say('partTooLong', part, limit), raw.source);
      return undefined;
    };
    const explanation = fitting('explanation', PACK_LIMITS.explanationLength);
    const category = fitting('category', READING_LIMITS.categoryLength);
    const extras = { difficulty: rungs[index], explanation, category, image: raw.image };
    return { id: raw.kept?.id, question: raw.question, ...choices, ...extras };
  });
}

/** Of several accepted answers, the first one that fits is shown. */
function withinLimits(raw: RawQuestion): RawQuestion | Fault {
  const { questionLength, choiceLength } = PACK_LIMITS;
  const isLong = (choice: string): boolean => choice.length > choiceLength;
  const right = [...new Set(raw.right)].sort((a, b) => Number(isLong(a)) - Number(isLong(b)));
  const { length } = raw.question;
  if (length === 0) return { fault: TEXT.say('emptyQuestion') };
  if (right[0] === undefined) return { fault: TEXT.say('noAnswer') };
  if (length > questionLength) return { fault: TEXT.say('longQuestion', length, questionLength) };
  const long = [right[0], ...raw.wrong].find(isLong);
  return long ? { fault: TEXT.say('longChoice', long.length, choiceLength) } : { ...raw, right };
}

function distinctWrong({ right, wrong }: RawQuestion): string[] {
  // Case tells Co from CO, but players can't tell one kind of space from another.
  const shown = (choice: string): string => choice.replace(/\s+/g, ' ');
  const seen = new Set(right.map(shown));
  return wrong.filter((each) => !seen.has(shown(each)) && seen.add(shown(each)));
}

function choicesFor(raw: RawQuestion, pool: AnswerPool): Choices | Fault {
  const [answer = ''] = raw.right;
  if (raw.wrong.length === 0) {
    const wrong = pool.lendTo(raw);
    if (wrong.length === 0) return { fault: TEXT.say('nothingToBorrow') };
    return { answer, wrong, borrowed: wrong[0] !== oppositeOf(answer) || undefined };
  }
  const wrong = distinctWrong(raw)
    // Beside one right answer of several, "All of the above" could mislead either way.
    .filter((each) => raw.right.length === 1 || !referenceIn(each)?.isSummary)
    .slice(0, MOST_WRONG);
  if (wrong.length === 0) return { fault: TEXT.say('noWrong') };

  const shown = [answer, ...wrong];
  const { place, pinned, borrowed } = raw.kept ?? {};
  // The written order matters only where a choice refers to others.
  if (raw.order !== undefined && shown.some(referenceIn)) {
    const written = [...new Set(raw.order)].filter((choice) => shown.includes(choice));
    const named = shown.flatMap((choice) => referenceIn(choice)?.places ?? []);
    if (named.some((at) => written[at] !== raw.order?.[at]))
      return { fault: TEXT.say('lostPlaces') };
    return { answer, wrong, place: written.indexOf(answer) };
  }
  if ((place ?? 0) >= shown.length) return { fault: TEXT.say('badField', 'place') };
  if (pinned?.some(([choice, at]) => at >= shown.length || !shown.includes(choice)))
    return { fault: TEXT.say('badField', 'pinned') };
  return { answer, wrong, place, pinned, borrowed };
}

function noteChanges(raw: RawQuestion, report: ReadingReport): void {
  const { source, question, right, wrong, image } = raw;
  const distinct = distinctWrong(raw).length;
  if (distinct < wrong.length) report.note(TEXT.say('repeatedChoice'), source);
  if (right.length > 1) report.note(TEXT.say('severalRight'), source);
  if (distinct > MOST_WRONG) report.note(TEXT.say('choicesCut'), source);
  if (!image && mentionsMedia(question)) report.note(TEXT.say('mentionsMedia'), source);
  if ([question, ...right, ...wrong].some((text) => GARBLED.test(text)))
    report.note(TEXT.say('garbled'), source);
}

/** Tells a repeat from a question such as "Which is a mammal?" asked again with other choices. */
class Repeats {
  readonly #seen = new Map<string, Source>();

  check(raw: RawQuestion, { answer, wrong = [] }: Choices): Fault | undefined {
    const answered = `answered\0${raw.question}\0${answer}\0${raw.kept?.id}`;
    const asked = `asked\0${raw.question}\0${raw.image}`;
    const offered = [asked, ...[answer, ...wrong].sort()].join('\0');
    const id = raw.kept?.id;

    const same = this.#seen.get(answered) ?? (id === undefined ? id : this.#seen.get(id));
    if (same !== undefined) return { fault: TEXT.say('repeats', same) };
    const rival = this.#seen.get(raw.wrong.length === 0 ? asked : offered);
    if (rival !== undefined) return { fault: TEXT.say('contradicts', rival) };
    for (const key of [asked, answered, offered, id ?? asked]) this.#seen.set(key, raw.source);
    return undefined;
  }
}
