import * as v from 'valibot';
import { itemAt } from '../../../base/lists.ts';
import { PINS } from '../../../questions/kinds/choice/index.ts';
import { isNumber, itemsIn, placeOfLetter, plain, share } from '../cells.ts';
import { isLabel, type Keys } from '../columns/answer-key.ts';
import { type Column, kindNamed, MOSTLY } from '../columns/contents.ts';
import type { Role } from '../columns/headings.ts';
import type { Layout } from '../columns/layout.ts';
import { choiceReader } from '../columns/lists.ts';
import type { Fault, ReadingReport, Source } from '../report.ts';
import { ID } from '../readers/quizeh-json.ts';
import { markingOf } from '../readers/typed/marks.ts';
import { type Album, listOf, type RawQuestion, type Row, textAt } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { pictureIn, picturesIn, refersToMedia } from './media.ts';

const WRITTEN_PINS = v.fallback(v.optional(v.pipe(v.string(), v.parseJson(), PINS)), undefined);
const NO_WRONG = { fault: TEXT.say('noWrong') };

/** Makes a question of each row, or says why not. Until `marked`, every choice counts as wrong. */
export function questionsIn(
  rows: Row[],
  layout: Layout,
  album: Album | undefined,
  report: ReadingReport,
): RawQuestion[] {
  const { question: asked, answers, choices, others } = layout;
  if (asked === undefined || answers.length === 0) return [];
  const withRole = (wanted: Role): Column[] => others.filter(({ role }) => role === wanted);
  const needed = [asked, ...answers, ...choices, ...withRole('image')];
  const choicesOf = choiceReader(choices, rows, report);
  // A picture of the answer would give it away, so any other comes first.
  const isOfAnswer = ({ heading }: Column): number =>
    Number(/answer|expla|solution/i.test(heading));
  const pictures = withRole('image').sort((a, b) => isOfAnswer(a) - isOfAnswer(b));
  const ids = new Set<string>();
  let round = '';

  function questionOf(row: Row, written: string, source: Source): RawQuestion | Fault | undefined {
    const extra = (wanted: Role): string => {
      const columns = withRole(wanted).filter((each) => !row.faults?.has(each.index));
      return columns.map(({ index }) => textAt(row, index)).find(Boolean) ?? '';
    };
    round = extra('category') || (withRole('category')[0]?.isRound ? round : '');
    const { question, names } = row.kept ? { question: written, names: [] } : picturesIn(written);
    const fault = row.fault ?? needed.map(({ index }) => row.faults?.get(index)).find(Boolean);
    const order = fault === undefined ? choicesOf(row) : { fault };
    if ('fault' in order) return order;
    const keys = answers.flatMap(({ index }) => listOf(row.cells[index]).map(plain));
    const [right, wrong] = [keys.filter(Boolean), order.filter(Boolean)];
    const texts = [question, ...right, ...wrong];
    // Templates come with rows that hold only a number or a default.
    const isFiller = (_: unknown, index: number): boolean => isNumber(textAt(row, index) || '0');
    const isEmpty = !written && !texts.some(Boolean);
    if (isEmpty && (row.cells.every(isFiller) || withRole('category')[0]?.isRound))
      return undefined;

    const column = pictures.find(({ index }) => textAt(row, index));
    const named = [...new Set([...names, column ? textAt(row, column.index) : ''])].filter(Boolean);
    const [found, another] = named.map((name) => pictureIn(name, album)).filter(Boolean);
    // A column that only looks like pictures costs no question.
    const image = typeof found === 'object' && !names[0] && !column?.isNamed ? undefined : found;
    if (typeof found === 'object') report.warn(TEXT.say('picturesMissing'), source);
    if (typeof image === 'object') return image;
    if (another || pictureIn(extra('sound')) || (!row.kept && texts.some(refersToMedia)))
      return { fault: TEXT.say('needsMedia') };

    // A row that was copied to write a new question has its id too.
    const id =
      ID.test(extra('id')) && ids.size < ids.add(extra('id')).size ? extra('id') : undefined;
    const kept = row.kept ?? {
      id,
      clashes: extra('clashes').match(/\S+/g) ?? undefined,
      place: /^[a-j]$/i.test(extra('place')) ? placeOfLetter(extra('place')) : undefined,
      pinned: v.parse(WRITTEN_PINS, extra('pinned') || undefined),
    };
    const accepted = withRole('also').flatMap(({ index, place }) => {
      const cell = row.cells[index];
      return typeof cell === 'string' && place === undefined ? itemsIn(cell) : listOf(cell);
    });
    const answered = { right, also: accepted.map(plain).filter(Boolean), wrong, order };
    const remarks = { explanation: extra('explanation'), category: round, points: extra('points') };
    const extras = { difficulty: extra('difficulty'), kind: kindNamed(extra('kind')), image, kept };
    return { source, question, ...answered, ...remarks, ...extras };
  }

  return rows.flatMap((row, at) => {
    const { line, sheet } = row;
    const opening = textAt(row, asked.index);
    // Several to a line, as in JSON that a program wrote.
    const sharesLine = !sheet && (rows[at - 1]?.line === line || rows[at + 1]?.line === line);
    const source = { line, sheet, opening, number: sharesLine ? at + 1 : undefined };
    return report.unlessFaulty(source, questionOf(row, opening, source));
  });
}

/** Lists that are all as long are choices. Lists of accepted answers vary. */
export function withFirstRight(
  all: RawQuestion[],
  { answers: [list] }: Layout,
  report: ReadingReport,
): RawQuestion[] {
  if (!list?.hasLists || /accept|correct/i.test(list.heading)) return all;
  const starred = all.map(withMarkedRight);
  if (share(starred, (each) => !('fault' in each)) >= MOSTLY)
    return all.flatMap(({ source }, at) => report.unlessFaulty(source, starred[at]));
  const length = all[0]?.right.length ?? 0;
  const areAlike = share(all, ({ right, wrong }) => right.length === length && !wrong[0]) >= MOSTLY;
  if (length < 3 || !areAlike) {
    for (const { right, wrong, source } of all)
      if (right[1] && !wrong[0]) report.warn(TEXT.say('allAreRight'), source);
    return all;
  }
  report.warn(TEXT.say('firstIsRight'));
  return all.map((raw) => ({ ...raw, right: raw.right.slice(0, 1), wrong: raw.right.slice(1) }));
}

/** In a list such as `[Quito, Lima*]`. */
function withMarkedRight(raw: RawQuestion): RawQuestion | Fault {
  const choices = raw.right.map((text) => ({ text, rest: text, label: '', bold: '' }));
  const { texts, places } = markingOf(choices, ['tick', 'word', 'star']);
  const isMarked = places.length > 0 && raw.wrong.length === 0;
  return isMarked ? sortedBy(places, texts, raw) : { fault: TEXT.say('noKey') };
}

function sortedBy(
  places: readonly number[],
  order: readonly string[],
  raw: RawQuestion,
): RawQuestion {
  const wrong = order.filter((choice, place) => choice !== '' && !places.includes(place));
  return { ...raw, right: places.map((place) => itemAt(order, place)), wrong, order };
}

/** Sorts each question's choices into right and wrong. */
export function marked(all: RawQuestion[], keys: Keys, report: ReadingReport): RawQuestion[] {
  return all.flatMap((raw, at) => {
    // Quizizz lists the answers to a blank as its options.
    if (raw.kind === 'typed' && !raw.right[0]) return [{ ...raw, right: raw.wrong, wrong: [] }];
    if (keys.style === 'apart') return [{ ...raw, order: undefined }];
    // A row may have an answer and no choices, but "B" or a total is no answer.
    const isPlace = (key: string): boolean => (keys.style === 'letter' ? isLabel : isNumber)(key);
    const isText = keys.style === 'text' || raw.kind !== undefined || !raw.right.some(isPlace);
    if (raw.wrong.length === 0 && isText) return [raw];
    const places = itemAt(keys.marks, at);
    if ('fault' in places) return report.unlessFaulty<RawQuestion>(raw.source, places);
    const order = withoutLetters(raw.order ?? []);
    if (order !== raw.order) report.note(TEXT.say('lettersDropped'));
    const sorted = sortedBy(places, order, raw);
    const areAllRight = !sorted.wrong[0] && places.length > 1 && raw.kind !== 'several';
    return report.unlessFaulty<RawQuestion>(raw.source, areAllRight ? NO_WRONG : sorted);
  });
}

/** "A) Ottawa", "B) Toronto" would show the wrong letters once shuffled. */
function withoutLetters(choices: readonly string[]): readonly string[] {
  // Two people can well be "A. Lincoln" and "B. Franklin".
  const label = choices.filter(Boolean).length > 2 ? /^\(?([a-z])[.):] +/i : /^\(?([a-z])\) +/i;
  const isLettered = choices.every(
    (choice, place) => choice === '' || placeOfLetter(label.exec(choice)?.[1] ?? '') === place,
  );
  return isLettered ? choices.map((choice) => choice.replace(label, '')) : choices;
}
