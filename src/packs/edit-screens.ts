import type { Button, Form, Screen } from '../engine/screen.ts';
import { MOST_WRONG, QUESTION_LIMITS } from '../questions/limits.ts';
import type { Language } from '../text/language.ts';
import { clip, isolated, literal } from '../text/markdown.ts';
import { ASK_DELETE, CHOOSE, EDIT, EDITED, PLACE_DRAFT } from './controls.ts';
import { idOf, type PackInfo, type QuestionId } from './edition.ts';
import { keyPanel } from './key-panel.ts';
import type { Found } from './library.ts';
import { allText, type Match, MOST_MATCHES } from './search.ts';
import { TEXT } from './text/index.ts';
import { packTitle } from './title.ts';
import { BOX_LENGTH, marksOf, PARTS, type Wording, wordingOf } from './wording.ts';

export function editButton(question: QuestionId, language: Language): Button {
  return { label: TEXT(language).edit, style: 'main', route: EDIT.route(question) };
}

export function editForm({ pack, question }: Found, language: Language): Form {
  const words = TEXT(language);
  const wording = wordingOf(question);
  const { questionLength, choiceLength, explanationLength } = QUESTION_LIMITS;
  const boxes = {
    question: { hint: words.emptyToDelete, maxLength: questionLength, isOptional: true },
    answer: { maxLength: choiceLength, isLong: wording.answer.includes('\n') },
    also: { hint: words.alsoHint, maxLength: BOX_LENGTH, isOptional: true },
    wrong: { hint: words.wrongHint(MOST_WRONG), maxLength: BOX_LENGTH, isOptional: true },
    explanation: { maxLength: explanationLength, isOptional: true },
  };
  return {
    route: EDITED.route({ pack: pack.id, id: idOf(question), marks: marksOf(wording) }),
    title: words.editTitle,
    boxes: PARTS.filter((name) => name !== 'also' || wording.also || !question.also?.length).map(
      (name) => ({
        name,
        label: words.parts[name],
        value: wording[name],
        isLong: true,
        ...boxes[name],
      }),
    ),
  };
}

/** One question, below `line`, with what can be done to it. */
export function questionScreen(found: Found, language: Language, line?: string): Screen {
  const words = TEXT(language);
  const named = { pack: found.pack.id, id: idOf(found.question) };
  return {
    ...keyPanel(found, language),
    line,
    footer: `${words.packFooter(isolated(packTitle(found.pack, language)))} · ${words.questions(found.pack.length)}`,
    rows: [[editButton(named, language), { label: words.delete, route: ASK_DELETE.route(named) }]],
  };
}

export function whichPackScreen(
  draftId: string,
  typedName: string,
  near: PackInfo,
  language: Language,
): Screen {
  const words = TEXT(language);
  const buttons: Button[] = [
    { label: words.addToIt, style: 'main', route: PLACE_DRAFT.route({ draftId, pack: near.id }) },
    { label: words.newPack, route: PLACE_DRAFT.route({ draftId }) },
  ];
  return { text: words.askWhichPack(literal(typedName), literal(near.name)), rows: [buttons] };
}

export function matchesScreen(
  pack: PackInfo,
  matches: readonly Match[],
  language: Language,
): Screen {
  const words = TEXT(language);
  const options = matches.map(({ id, question }) => ({
    label: clip(allText(question), 100),
    value: id,
  }));
  return {
    text:
      matches.length < MOST_MATCHES
        ? words.matches(matches.length)
        : words.manyMatches(MOST_MATCHES),
    rows: [{ placeholder: words.whichQuestion, options, route: CHOOSE.route({ pack: pack.id }) }],
  };
}

/** Gives back what was typed, since a form that has been sent is gone. */
export function unsavedScreen(
  cause: string,
  question: QuestionId,
  typed: Wording,
  language: Language,
): Screen {
  const words = TEXT(language);
  return {
    line: cause,
    title: words.notSaved,
    tone: 'wrong',
    text: PARTS.filter((part) => typed[part])
      .map((part) => `**${words.parts[part]}**\n${literal(typed[part])}`)
      .join('\n')
      .slice(0, 4096),
    rows: [[editButton(question, language)]],
  };
}
