import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { DAY } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Parts } from '../../challenges/parts.ts';
import { inLanguage, type Translations } from '../../challenges/translations.ts';
import type { ArgsOf } from '../../engine/control.ts';
import type { Panel } from '../../engine/screen.ts';
import { BUILT_IN_PACKS } from '../../packs/built-in.ts';
import type { PackChanges, Remark } from '../../packs/changes.ts';
import type { QuestionChange } from '../../packs/matching.ts';
import { describeKey } from '../../questions/kinds/index.ts';
import { Question } from '../../questions/question.ts';
import type { Request } from '../../sessions/request.ts';
import { collection } from '../../store/collection.ts';
import { type Language, LANGUAGES } from '../../text/language.ts';
import { clip, lines, packText } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { type Assignment, withRuling } from './assignment.ts';
import { type Amendment, assignmentsIn, idOf, markAgain, papersOf } from './assignments.ts';
import { DECIDE } from './controls.ts';
import { corrected, hasSameKey, hasSameWording } from './keys.ts';
import { Paper } from './paper.ts';
import { followed } from './successors.ts';
import { TEXT } from './text/index.ts';

// Carries a key that was corrected in a pack to the homework that asked it.

const DOUBT_LIFE = 7 * DAY;
const PROMPT_LENGTH = 250;
const ANSWER_LENGTH = 100;

/** A changed question that may be another one altogether, so that only its teacher can tell. */
interface Doubt {
  readonly id: string;
  readonly by: PackChanges['by'];
  readonly asked: Question;
  readonly fresh: Question;
  readonly assignments: readonly { readonly id: string; readonly number: number }[];
}

/** Those of a server that await an answer, the latest first. */
export const DOUBTS = collection<{ doubts: readonly Doubt[]; until: number }>({
  name: 'homework-doubts',
  shape: v.object({
    doubts: v.array(
      v.object({
        id: v.string(),
        by: v.picklist(['edit', 'import']),
        asked: Question as v.GenericSchema<Question>,
        fresh: Question as v.GenericSchema<Question>,
        assignments: v.array(v.object({ id: v.string(), number: v.number() })),
      }),
    ),
    until: v.number(),
  }),
  until: ({ until }) => until,
});

export async function onPackChanged(
  changes: PackChanges,
  parts: Parts,
): Promise<Remark | undefined> {
  const { scope, pack, by, language } = changes;
  const rekeyed = new Set(changes.questions.filter(hasNewKey).map(({ id }) => id));
  if (rekeyed.size === 0 && by === 'edit') return undefined;
  const all = (await assignmentsIn(scope, parts)).filter(({ topic }) => topic.pack.id === pack);
  const stored = await papersOf(scope, all.toReversed(), parts);
  const { papers, ids: found } = await followed(scope, pack, stored, parts);
  for (const id of found) rekeyed.add(id);
  const freshById = await asInPack(scope, pack, papers, parts, (id) => rekeyed.has(id));
  if (freshById.size === 0) return undefined;

  const doubts = new Map<string, Doubt>();
  const [marked, spared] = [[] as number[], [] as number[]];
  let changed = 0;
  for (const paper of papers) {
    const { id, number, rulings = {} } = paper.assignment;
    const sure: Question[] = [];
    for (const [index, asked] of paper.questions('en').entries()) {
      const fresh = freshById.get(idOf(asked));
      if (!fresh) continue;
      const drawn = itemAt(paper.drawn.en, index);
      const next = corrected(drawn, fresh);
      const isSpared = by === 'import' && rulings[index]?.key !== undefined;
      const isNews = !next || !hasSameKey(next, rulings[index]?.key ? asked : drawn);
      if (isSpared && isNews) spared.push(number);
      if (next && hasSameWording(asked, fresh)) {
        if (isNews || !hasSameKey(next, drawn)) sure.push(fresh);
      } else if (isNews && !isSpared && paper.counts(index)) {
        // Two classes that were asked the same are asked about once.
        const key = JSON.stringify([idOf(asked), asked.prompt, describeKey(asked, 'en'), !next]);
        const doubt = doubts.get(key) ?? { id: randomUUID(), by, asked, fresh, assignments: [] };
        doubts.set(key, { ...doubt, assignments: [...doubt.assignments, { id, number }] });
      }
    }
    if (sure.length === 0) continue;
    changed += await markAgain(scope, id, parts, (latest) => withCorrections(latest, sure, by));
    marked.push(number);
  }

  const isStale = ({ fresh }: Doubt): boolean => packOf(fresh) === pack && rekeyed.has(idOf(fresh));
  const waiting = await changeDoubts(scope, parts, (old) => [
    ...doubts.values(),
    ...old.filter((doubt) => !isStale(doubt)),
  ]);
  const words = TEXT(language);
  return {
    line: lines(
      marked.length > 0 && words.markedAgain(numbersText(marked), changed),
      spared.length > 0 && words.rulingsStand(numbersText(spared)),
    ),
    ...(doubts.size > 0 && doubtRemark(waiting, language)),
  };
}

/**
 * Makes the corrections that need no asking and were missed, as when the bot died just after a pack
 * was saved. It gives the words that say so, if there were any.
 */
export async function catchUp(
  { scope, language }: Request,
  assignments: readonly Assignment[],
  parts: Parts,
): Promise<string | undefined> {
  const marked: number[] = [];
  let changed = 0;
  for (const pack of new Set(assignments.map(({ topic }) => topic.pack.id))) {
    if (BUILT_IN_PACKS.includes(pack)) continue;
    const ofPack = assignments.filter(({ topic }) => topic.pack.id === pack);
    const { papers } = await followed(scope, pack, await papersOf(scope, ofPack, parts), parts);
    const freshById = await asInPack(scope, pack, papers, parts);
    for (const { assignment, drawn } of papers) {
      const missed = drawn.en.flatMap((asked) => {
        const fresh = freshById.get(idOf(asked));
        const next = fresh && hasSameWording(asked, fresh) && corrected(asked, fresh);
        return next && !hasSameKey(next, asked) ? fresh : [];
      });
      if (missed.length === 0) continue;
      changed += await markAgain(scope, assignment.id, parts, (paper) =>
        withCorrections(paper, missed, 'import'),
      );
      marked.push(assignment.number);
    }
  }
  return marked.length > 0 ? TEXT(language).markedAgain(numbersText(marked), changed) : undefined;
}

/** Settles one doubt, or all of them, and gives what came of it with the next. */
export async function decide(
  { scope, language }: Request,
  { doubtId, decision }: ArgsOf<typeof DECIDE>,
  parts: Parts,
): Promise<Remark> {
  const words = TEXT(language);
  let line = words.marksKept;
  const waiting = await changeDoubts(scope, parts, async (old) => {
    const doubt = old.find(({ id }) => id === doubtId);
    if (!doubt) throw new Refusal(TEXT.say('doubtGone'));
    if (decision === 'apply') {
      const { assignments, fresh, by } = doubt;
      let changed = 0;
      for (const { id } of assignments)
        changed += await markAgain(scope, id, parts, (paper) =>
          withCorrections(paper, [fresh], by),
        );
      line = words.markedAgain(numbersText(assignments.map(({ number }) => number)), changed);
    }
    return decision === 'keep-all' ? [] : old.filter((each) => each !== doubt);
  });
  return { line, ...doubtRemark(waiting, language) };
}

/** The questions that `papers` asked, as their pack has them now, by id. */
async function asInPack(
  scope: string,
  pack: string,
  papers: readonly Paper[],
  { picker }: Parts,
  isWanted = (_id: string): boolean => true,
): Promise<Map<string, Question>> {
  const ids = [...new Set(papers.flatMap(({ drawn }) => drawn.en.map(idOf)))].filter(isWanted);
  // A server's pack reads the same in every language.
  const found = await picker.realise(
    scope,
    ids.map((id) => ({ pack, id })),
    'en',
    0,
    'study',
  );
  return new Map(found.map((question) => [idOf(question), question]));
}

function hasNewKey({ old, next }: QuestionChange): boolean {
  return old.answer !== next.answer || String(old.also ?? '') !== String(next.also ?? '');
}

/** A question whose new answer nobody could have given is dropped. */
function withCorrections(old: Paper, fresh: readonly Question[], by: Doubt['by']): Amendment {
  return fresh.reduce((paper, question) => {
    const { assignment, drawn } = paper;
    const index = drawn.en.findIndex((each) => idOf(each) === idOf(question));
    if (!corrected(itemAt(drawn.en, index), question)) {
      if (paper.total === 1) throw new Refusal(TEXT.say('lastQuestion'));
      return new Paper(withRuling(assignment, index, { isDropped: true }), drawn);
    }
    const lists = LANGUAGES.map((language) => [
      language,
      inLanguage(drawn, language).map(
        (asked, at) => (at === index && corrected(asked, question)) || asked,
      ),
    ]);
    // An edit is as deliberate as a ruling, and later.
    const terms = by === 'edit' ? withRuling(assignment, index, { key: undefined }) : assignment;
    return new Paper(terms, Object.fromEntries(lists) as Translations);
  }, old);
}

async function changeDoubts(
  scope: string,
  { records, clock }: Parts,
  change: (old: readonly Doubt[]) => readonly Doubt[] | Promise<readonly Doubt[]>,
): Promise<readonly Doubt[]> {
  const saved = await records.update(DOUBTS, scope, '', async (old) => {
    const doubts = await change(old?.doubts ?? []);
    return doubts.length > 0 ? { doubts, until: clock.now() + DOUBT_LIFE } : undefined;
  });
  return saved?.doubts ?? [];
}

/** Both versions of the first, and the question. */
function doubtRemark(doubts: readonly Doubt[], language: Language): Remark {
  const [doubt] = doubts;
  if (!doubt) return {};
  const { id: doubtId, asked, fresh, assignments } = doubt;
  const words = TEXT(language);
  const version = (question: Question): string =>
    lines(
      packText(clip(question.prompt, PROMPT_LENGTH)),
      `✅ ${packText(clip(describeKey(question, language), ANSWER_LENGTH))}`,
    );
  const canMark = corrected(asked, fresh) !== undefined;
  const panel: Panel = {
    title: words.doubtTitle,
    text: canMark ? words.doubtReworded : words.doubtNotOffered,
    fields: [
      {
        name: words.askedIn(numbersText(assignments.map(({ number }) => number))),
        value: version(asked),
      },
      { name: words.packNow, value: version(fresh) },
    ],
    footer: doubts.length > 1 ? words.moreDoubts(doubts.length - 1) : undefined,
  };
  const buttons = [
    { label: words.keepMarks, route: DECIDE.route({ doubtId, decision: 'keep' }) },
    {
      label: canMark ? words.markAgain : words.dropIt,
      style: 'wrong',
      route: DECIDE.route({ doubtId, decision: 'apply' }),
    },
    { label: words.keepAll, route: DECIDE.route({ doubtId, decision: 'keep-all' }) },
  ] as const;
  return { morePanels: [panel], rows: [buttons.slice(0, doubts.length > 1 ? 3 : 2)] };
}

function numbersText(numbers: readonly number[]): string {
  return clip([...new Set(numbers)].join(', '), 100);
}

function packOf({ subject }: Question): string | undefined {
  return subject.kind === 'trivia' ? subject.pack : undefined;
}
