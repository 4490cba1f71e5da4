import { itemAt } from '../../base/lists.ts';
import type { Button, Form, Menu, Screen } from '../../engine/screen.ts';
import { digest } from '../../packs/edition.ts';
import { BOX_LENGTH, wordingOf } from '../../packs/wording.ts';
import {
  describeKey,
  describeResponse,
  gistOf,
  inputOf,
  type Response,
} from '../../questions/kinds/index.ts';
import { QUESTION_LIMITS } from '../../questions/limits.ts';
import type { Question } from '../../questions/question.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { clip, lines, packText } from '../../text/markdown.ts';
import type { Tally } from '../hardest.ts';
import { pictureOf } from '../question-parts.ts';
import { keyText, promptText } from '../question-screen.ts';
import { withRuling } from './assignment.ts';
import {
  KEY_FORM,
  MORE_ANSWERS,
  PICK_QUESTION,
  QUESTIONS,
  RULE,
  type RULINGS,
} from './controls.ts';
import { rightPlaces } from './keys.ts';
import { Paper } from './paper.ts';
import { titleOf } from './screen.ts';
import { TEXT } from './text/index.ts';

const MENU_LENGTH = 25;
const LABEL_LENGTH = 100;
const PROMPT_LENGTH = 600;
const ANSWERS_SHOWN = 6;
const ANSWER_LENGTH = 60;

export interface Given extends Tally {
  readonly isRight: boolean;
}

/** Names an answer in a menu, where the answer itself may not fit. */
export function valueOf(question: Question, response: Response): string {
  return digest(gistOf(question, response));
}

export function questionsScreen(paper: Paper, language: Language): Screen {
  const words = TEXT(language);
  const { id } = paper.assignment;
  const options = paper.questions(language).map((question, index) => ({
    label: clip(`${index + 1}. ${question.prompt}`, LABEL_LENGTH),
    description: paper.counts(index)
      ? clip(`✅ ${describeKey(question, language)}`, LABEL_LENGTH)
      : words.droppedNote,
    value: String(index),
  }));
  const menus = Array.from({ length: Math.ceil(options.length / MENU_LENGTH) }, (_, at): Menu => {
    const from = at * MENU_LENGTH;
    const offered = options.slice(from, from + MENU_LENGTH);
    const placeholder = words.questionsFrom(from + 1, from + offered.length);
    return { route: PICK_QUESTION.route({ id, from }), placeholder, options: offered };
  });
  return { title: titleOf(paper.assignment, language), text: words.whichToFix, rows: menus };
}

/** A question, what pupils made of it, and what can be done about it. */
export function fixScreen(
  paper: Paper,
  index: number,
  given: readonly Given[],
  wanted: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const { id, number, rulings } = paper.assignment;
  const question = itemAt(paper.questions(language), index);
  const said = (response: Response, length: number): string =>
    clip(describeResponse(question, response, language), length) || '…';
  const ruleButton = (label: string, ruling: (typeof RULINGS)[number]): Button => ({
    label,
    route: RULE.route({ id, index, ruling }),
  });

  const keys = keyMenu(question, id, index, language);
  const wrong = keys ? [] : given.filter(({ isRight }) => !isRight);
  const pages = Math.ceil(wrong.length / MENU_LENGTH);
  const page = wanted % Math.max(1, pages);
  const accepts: Menu = {
    route: RULE.route({ id, index, ruling: 'accept' }),
    placeholder: words.acceptAnswer,
    options: wrong.slice(page * MENU_LENGTH, (page + 1) * MENU_LENGTH).map((each) => ({
      label: said(each.response, LABEL_LENGTH),
      description: words.givenTimes(each.picked),
      value: valueOf(question, each.response),
    })),
  };
  const more = {
    label: words.moreAnswers,
    route: MORE_ANSWERS.route({ id, index, page: page + 1 }),
  };
  const { key, accepted } = rulings?.[index] ?? {};
  const buttons: (Button | false)[] = [
    { label: words.otherQuestions, style: 'main', route: QUESTIONS.route({ id }) },
    !keys && { label: words.changeKey, route: KEY_FORM.route({ id, index }) },
    pages > 1 && more,
    Boolean(key ?? accepted) && ruleButton(words.undoFixes, 'undo'),
    paper.counts(index) ? ruleButton(words.drop, 'drop') : ruleButton(words.countAgain, 'count'),
  ];
  const { prompt } = question;
  return {
    title: words.fixTitle(number, index + 1),
    text: lines(
      promptText({ prompt: prompt.length > PROMPT_LENGTH ? clip(prompt, PROMPT_LENGTH) : prompt }),
      words.keyIs(keyText(question, language)),
      !paper.counts(index) && `**${words.droppedNote}**`,
      ...given.slice(0, ANSWERS_SHOWN).map(({ response, picked, isRight }) => {
        const text = packText(said(response, ANSWER_LENGTH));
        return `${isRight ? '✅' : '❌'} ${text} (${FORMATS(language).number(picked)})`;
      }),
      keys?.takesSeveral && `-# ${words.tickToChange}`,
      `-# ${words.onlyThisHomework}`,
    ),
    icon: typeof question.image?.source === 'string' ? pictureOf(question, language) : undefined,
    rows: [
      ...(keys ? [keys] : wrong.length > 0 ? [accepts] : []),
      buttons.filter((button) => button !== false),
    ],
  };
}

/** For a question that is answered in words, or with a number. */
export function keyForm({ assignment, drawn }: Paper, index: number, language: Language): Form {
  const words = TEXT(language);
  // Pupils' answers that were accepted stay so, whatever the form says.
  const keyed = new Paper(withRuling(assignment, index, { accepted: undefined }), drawn);
  const question = itemAt(keyed.questions(language), index);
  const { answer, also } = wordingOf({
    question: '',
    answer: describeKey(question, language),
    also: question.kind === 'typed' ? question.accepted.slice(1) : [],
  });
  const boxes = [
    {
      name: 'answer',
      label: words.keyBox,
      value: answer,
      maxLength: QUESTION_LIMITS.choiceLength,
      isLong: answer.includes('\n'),
    },
    {
      name: 'also',
      label: words.alsoBox,
      value: also || undefined,
      maxLength: BOX_LENGTH,
      isLong: true,
      isOptional: true,
    },
  ];
  return {
    route: RULE.route({ id: assignment.id, index, ruling: 'key' }),
    title: words.changeKey,
    text: packText(clip(question.prompt, PROMPT_LENGTH)),
    boxes: boxes.slice(0, question.kind === 'typed' ? 2 : 1),
  };
}

function keyMenu(
  question: Question,
  id: string,
  index: number,
  language: Language,
): Menu | undefined {
  const { by, choices } = inputOf(question, language);
  const rights = rightPlaces(question);
  if (!choices || !rights) return undefined;
  return {
    route: RULE.route({ id, index, ruling: 'key' }),
    placeholder: TEXT(language).changeKey,
    takesSeveral: by === 'ticks',
    options: choices.map((choice, place) => ({
      label: clip(choice, LABEL_LENGTH),
      value: String(place),
      // A menu that shows a choice hides what it is for, which only ticks are worth.
      default: by === 'ticks' && rights.includes(place),
    })),
  };
}
