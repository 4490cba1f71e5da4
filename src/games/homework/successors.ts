import { itemAt } from '../../base/lists.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Translations } from '../../challenges/translations.ts';
import { type Asked, describeKey, inputOf, kindOf } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';
import { choiceKey } from '../../questions/trivia/order.ts';
import type { PackQuestion } from '../../questions/trivia/pack-question.ts';
import { foldAccents } from '../../text/fold.ts';
import { amend, idOf } from './assignments.ts';
import { wordingKey } from './keys.ts';
import type { Paper } from './paper.ts';

// A question loses its id if its pack is removed and imported again, or if much of its row changes.

interface Candidate {
  readonly id: string;
  readonly question: PackQuestion;
}

/**
 * Finds the questions of `papers` that their pack no longer knows by id. One with the same wording
 * is the same question, and takes the new id. One with only the same answer may be, so it is
 * withheld too, but touches no mark. Gives the papers as they then are, and the new ids.
 */
export async function followed(
  scope: string,
  packId: string,
  papers: readonly Paper[],
  parts: Parts,
): Promise<{ papers: readonly Paper[]; ids: string[] }> {
  const { library } = parts;
  const pack = papers.length > 0 && (await library.byId(scope, packId));
  if (!pack) return { papers, ids: [] };
  const source = await library.open(scope, pack);
  const { ids } = source.index;
  const wanted = new Set(papers.flatMap(({ drawn }) => drawn.en.map(idOf)));
  const positions = ids.flatMap((id, position) => (wanted.has(id) ? position : []));
  const placed = await library.questionsAt(source, positions, 'en');
  const held = new Map(placed.map(({ position, question }) => [ids[position], question]));
  const lostIn = ({ drawn }: Paper): Question[] =>
    drawn.en.filter((each) => !isStill(each, held.get(idOf(each))));
  const lost = papers.flatMap(lostIn);
  if (lost.length === 0) return { papers, ids: [] };

  const byWording = new Map(lost.map((each) => [wordingOf(each), [] as Candidate[]]));
  const byAnswer = new Map(lost.map((each) => [answerOf(each), [] as Candidate[]]));
  for await (const { position, question } of library.questions(source, 'en')) {
    const id = itemAt(ids, position);
    byWording.get(wordingKey(question.question, question.image))?.push({ id, question });
    const asked = kindOf(question).ask(question, {});
    byAnswer.get(answerOf(asked))?.push({ id, question });
  }

  const found = { papers: [] as Paper[], ids: [] as string[] };
  for (const paper of papers) {
    const { id, lookalikes = [] } = paper.assignment;
    const taken = new Set([...paper.drawn.en.map(idOf), ...lookalikes]);
    const renamed = new Map<string, string>();
    const more: string[] = [];
    for (const question of lostIn(paper)) {
      const same = (byWording.get(wordingOf(question)) ?? [])
        .filter((each) => sharesChoices(question, each.question))
        .map((each) => each.id);
      const [only, another] = same;
      const alike = only ? same : likest(question, byAnswer.get(answerOf(question)) ?? []);
      const fresh = alike.filter((each) => !taken.has(each));
      for (const each of fresh) taken.add(each);
      if (only && !another && fresh.length > 0) renamed.set(idOf(question), only);
      else more.push(...fresh);
    }
    found.ids.push(...renamed.values());
    if (renamed.size + more.length === 0) found.papers.push(paper);
    else {
      const { after } = await amend(scope, id, parts, ({ assignment, drawn }) => ({
        assignment: { ...assignment, lookalikes: [...lookalikes, ...more] },
        drawn: withIds(drawn, renamed),
      }));
      found.papers.push(after);
    }
  }
  return found;
}

/** An inserted row may have given its id to another question. */
function isStill(asked: Question, held: PackQuestion | undefined): boolean {
  if (!held) return false;
  if (wordingOf(asked) === wordingKey(held.question, held.image)) return true;
  return answerOf(asked) === answerOf(kindOf(held).ask(held, {}));
}

/** A pack may ask "Which is a noun?" many times, with other choices. */
function sharesChoices(
  asked: Question,
  { answer, also = [], wrong, borrowed }: PackQuestion,
): boolean {
  const { choices } = inputOf(asked, 'en');
  if (!choices || !wrong || borrowed) return true;
  const written = new Set([answer, ...also, ...wrong].map(choiceKey));
  return 2 * choices.filter((choice) => written.has(choiceKey(choice))).length > choices.length;
}

/** The id of the one that has most of the question's words, or of the only one. */
function likest({ prompt }: Question, candidates: readonly Candidate[]): string[] {
  const wordsIn = (text: string): string[] => foldAccents(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = new Set(wordsIn(prompt));
  let best = { shared: candidates.length === 1 ? -1 : 0, ids: [] as string[] };
  for (const candidate of candidates) {
    const shared = wordsIn(candidate.question.question).filter((word) => words.has(word)).length;
    if (shared > best.shared) best = { shared, ids: [candidate.id] };
  }
  return best.ids;
}

function withIds(drawn: Translations, renamed: ReadonlyMap<string, string>): Translations {
  const lists = Object.entries(drawn).map(([language, questions]) => [
    language,
    questions.map((question) => {
      const id = renamed.get(idOf(question));
      return id ? { ...question, subject: { ...question.subject, id } } : question;
    }),
  ]);
  return Object.fromEntries(lists) as Translations;
}

function wordingOf({ prompt, image }: Question): string {
  return wordingKey(prompt, image?.name);
}

function answerOf(question: Asked): string {
  return choiceKey(describeKey(question, 'en')).split(' · ').sort().join();
}
