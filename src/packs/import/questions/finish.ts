import { firstOfEach } from '../../../base/lists.ts';
import { targetOf } from '../../../questions/kinds/number/notation.ts';
import { MOST_WRONG, QUESTION_LIMITS } from '../../../questions/limits.ts';
import { choiceKey } from '../../../questions/trivia/order.ts';
import {
  faultIn,
  type PackQuestion,
  withoutChoices,
} from '../../../questions/trivia/pack-question.ts';
import { referenceIn } from '../../../questions/trivia/references.ts';
import type { Language } from '../../../text/language.ts';
import { READING_LIMITS } from '../limits.ts';
import type { Fault, ReadingReport, Source } from '../report.ts';
import type { Answering, RawQuestion } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { AnswerPool, oppositeOf } from './answer-pool.ts';
import { rungsOf } from './difficulty.ts';
import { reportSuspicions } from './suspicions.ts';

type Answers = Pick<
  PackQuestion,
  'kind' | 'answer' | 'also' | 'wrong' | 'place' | 'pinned' | 'borrowed'
>;

interface Finished {
  readonly questions: PackQuestion[];
  /** The other way to ask the questions that have no wrong choices, if there are any. */
  readonly otherAnswering?: Answering;
  /** The question that the first warning is about. */
  readonly doubted?: PackQuestion;
}

/** Turns the rows of any format into questions that play, and skips those that can't. */
export function finishQuestions(
  all: readonly RawQuestion[],
  { answering, language }: { answering: Answering | undefined; language: Language },
  report: ReadingReport,
): Finished {
  const usable = withVerdictsSpelled(all).flatMap((raw) => {
    const question = raw.question || (raw.image ? TEXT(language).askedOfPicture : '');
    return report.unlessFaulty(raw.source, withShortestFirst({ ...raw, question }));
  });
  const open = usable.filter(isOpen);
  const isShort = ({ right }: RawQuestion): boolean => fits(right[0], READING_LIMITS.typedLength);
  // Long answers are typed only where there is nothing else for the choice to mean.
  const typesAll = answering === 'typed' && !open.some(isShort);
  const borrowers = new Set(
    open.filter((raw) => (answering ?? raw.kind) === 'borrowed' || !(typesAll || isShort(raw))),
  );
  const lenders = usable.filter(({ right: [answer = ''] }) => fits(answer) && !isRange(answer));
  const pool = new AnswerPool(borrowers.size > 0 ? lenders.map(withAllAccepted) : []);

  const answersOf = (raw: RawQuestion): Answers | Fault => {
    const [answer = '', ...also] = withAllAccepted(raw).right;
    if (raw.wrong.length > 0 || raw.kind === 'several') return withOwnChoices(raw, report);
    if (raw.kind === 'typed') return { kind: 'typed', answer, also: also[0] ? also : undefined };
    if (raw.kind === 'number' && targetOf(answer)) return { kind: 'number', answer };
    const opposite = oppositeOf(answer);
    if (opposite !== undefined && !also.includes(opposite)) return { answer, wrong: [opposite] };
    if (!borrowers.has(raw))
      return withoutChoices(answer, also.slice(0, QUESTION_LIMITS.alsoAccepted), language);
    const wrong = pool.lendTo(withAllAccepted(raw));
    return wrong[0] ? { answer, wrong, borrowed: true } : { fault: TEXT.say('nothingToBorrow') };
  };
  const repeats = new Repeats();
  const kept = usable.flatMap((raw) => {
    const answers = answersOf(raw);
    const fault =
      'fault' in answers
        ? answers.fault
        : (faultIn({ question: raw.question, ...answers }) ?? repeats.check(raw, answers));
    if (fault) report.skip(raw.source, fault);
    return fault || 'fault' in answers ? [] : [{ ...raw, answers, raw }];
  });

  const borrowed = kept.filter(({ answers }) => answers.borrowed).length;
  const typed = kept.filter(({ raw }) => isOpen(raw) && !borrowers.has(raw)).length;
  if (typed > 0) report.note(TEXT.say('typed', typed));
  if (borrowed > 0) report.note(TEXT.say('borrowed', borrowed));
  reportSuspicions(kept, report);
  const rungs = rungsOf(kept, report);
  const questions = kept.map(({ raw, answers }, at) => {
    const { id, clashes } = raw.kept ?? {};
    const extras = { ...extrasOf(raw, report), difficulty: rungs[at], clashes };
    return { id, question: raw.question, ...answers, ...extras };
  });
  const otherAnswering = borrowers.size < open.length ? 'borrowed' : 'typed';
  const doubted = questions[report.firstWarnedOf(kept.map(({ source }) => source))];
  return { questions, otherAnswering: open[0] && otherAnswering, doubted };
}

/** T and F are true and false in a file that has both, and no other letter for an answer. */
function withVerdictsSpelled(all: readonly RawQuestion[]): readonly RawQuestion[] {
  const letterOf = ({ right, wrong }: RawQuestion): string =>
    !wrong[0] && /^[A-Z]$/.test(String(right)) ? String(right) : '';
  const areVerdicts = [...new Set(all.map(letterOf))].sort().join('') === 'FT';
  return all.map((raw) => {
    const isVerdict =
      /[TF]/.test(letterOf(raw)) && (areVerdicts || /T\/F|true or/i.test(raw.question));
    return isVerdict ? { ...raw, right: [letterOf(raw) === 'T' ? 'True' : 'False'] } : raw;
  });
}

function fits(text = '', length: number = QUESTION_LIMITS.choiceLength): boolean {
  return text.length <= length;
}

/** `~1665` and `3.14±0.01` would make no sense among choices. */
function isRange(answer: string): boolean {
  const target = targetOf(answer);
  return target !== undefined && (target.isClosest || target.tolerance > 0);
}

/** Whether the file leaves it open to type the answer or to borrow choices. */
function isOpen({ wrong, kind, right: [answer = ''] }: RawQuestion): boolean {
  const isStated = kind === 'typed' || kind === 'number' || kind === 'several';
  return wrong.length === 0 && !isStated && !oppositeOf(answer) && !isRange(answer);
}

/** Of several accepted answers, the first that is short enough is shown. */
function withShortestFirst(raw: RawQuestion): RawQuestion | Fault {
  if (raw.question === '') return { fault: TEXT.say('emptyQuestion') };
  if (raw.right.length === 0) return { fault: TEXT.say('noAnswer') };
  if (raw.wrong.length > 0) return raw;
  const shown = raw.right.find((each) => fits(each, READING_LIMITS.typedLength));
  const fitting = raw.right.filter((each) => fits(each));
  return fitting[0] ? { ...raw, right: [...new Set([shown ?? fitting[0], ...fitting])] } : raw;
}

function withAllAccepted(raw: RawQuestion): RawQuestion {
  return { ...raw, right: [...new Set([...raw.right, ...raw.also])] };
}

function withOwnChoices(raw: RawQuestion, report: ReadingReport): Answers | Fault {
  const { source, kind, order } = raw;
  const right = firstOfEach(kind === 'several' ? withAllAccepted(raw).right : raw.right, choiceKey);
  const distinct = firstOfEach([...right, ...raw.wrong], choiceKey).slice(right.length);
  const wrong = distinct.slice(0, Math.max(1, MOST_WRONG + 1 - right.length));
  if (wrong.length === 0 && kind !== 'several') return { fault: TEXT.say('noWrong') };
  if (distinct.length < raw.wrong.length) report.note(TEXT.say('repeatedChoice'), source);
  if (wrong.length < distinct.length) report.note(TEXT.say('choicesCut'), source);
  if (raw.also[0] && kind !== 'several') report.note(TEXT.say('alsoUnused'), source);

  const [answer = '', ...also] = right;
  const shown = [...right, ...wrong];
  const { place, pinned } = raw.kept ?? {};
  // Ticked choices are always shuffled, so none may name another by its letter.
  if (also.length > 0 && order && shown.some((choice) => referenceIn(choice)?.places.length))
    return { fault: TEXT.say('lostPlaces') };
  // Nor can "All of the above" be left unticked without misleading, unless the pack is ours.
  const offered = wrong.filter((each) => kind === 'several' || !referenceIn(each)?.isSummary);
  if (also.length > 0)
    return { kind: 'several', answer, also, wrong: offered[0] ? offered : undefined };
  // The written order matters only where a choice refers to others.
  if (order === undefined || !shown.some(referenceIn))
    return { answer, wrong, place, pinned, borrowed: kind === 'borrowed' || undefined };
  const written = [...new Set(order)].filter((choice) => shown.includes(choice));
  const named = shown.flatMap((choice) => referenceIn(choice)?.places ?? []);
  if (named.some((at) => written[at] !== order[at])) return { fault: TEXT.say('lostPlaces') };
  return { answer, wrong, place: written.indexOf(answer) };
}

/** What a question can do without is left out if it can't be kept, and costs no row. */
function extrasOf(raw: RawQuestion, report: ReadingReport): Partial<PackQuestion> {
  const fitting = (part: 'explanation' | 'category', limit: number): string | undefined => {
    if (fits(raw[part], limit)) return raw[part] || undefined;
    report.note(TEXT.say('partTooLong', part, limit), raw.source);
    return undefined;
  };
  const points = Number(/^\d+(\.\d+)?(?=$| ?[pm])/i.exec(raw.points.replace(',', '.'))?.[0]);
  const isCounted = points <= QUESTION_LIMITS.points;
  if (raw.points && !isCounted) report.note(TEXT.say('unknownPoints'), raw.source);
  return {
    explanation: fitting('explanation', QUESTION_LIMITS.explanationLength),
    category: fitting('category', READING_LIMITS.categoryLength),
    image: raw.image,
    points: isCounted ? points : undefined,
  };
}

/** Tells a repeat from a question such as "Which is a mammal?" asked again with other choices. */
class Repeats {
  readonly #seen = new Map<string, Source>();

  check(raw: RawQuestion, { answer, also = [], wrong = [] }: Answers): Fault['fault'] | undefined {
    const id = raw.kept?.id;
    const asked = `asked\0${raw.question}\0${raw.image}`;
    const answered = `answered\0${asked}\0${answer}\0${id}`;
    const offered = [asked, ...[answer, ...also, ...wrong].sort()].join('\0');

    const same = this.#seen.get(answered) ?? (id === undefined ? id : this.#seen.get(id));
    if (same !== undefined) return TEXT.say('repeats', same);
    const rival = this.#seen.get(raw.wrong.length === 0 ? asked : offered);
    if (rival !== undefined) return TEXT.say('contradicts', rival);
    for (const key of [asked, answered, offered, id ?? asked]) this.#seen.set(key, raw.source);
    return undefined;
  }
}
