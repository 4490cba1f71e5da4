import { itemAt } from '../../base/lists.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { ArgsOf } from '../../engine/control.ts';
import type { Screen } from '../../engine/screen.ts';
import { itemsOf, oneLine } from '../../packs/wording.ts';
import type { Response } from '../../questions/kinds/index.ts';
import { numberAnswer } from '../../questions/kinds/number/notation.ts';
import type { Question } from '../../questions/question.ts';
import { faultIn } from '../../questions/trivia/pack-question.ts';
import type { Request } from '../../sessions/request.ts';
import { Refusal } from '../../text/refusal.ts';
import { tally } from '../hardest.ts';
import { type Key, type Ruling, withRuling } from './assignment.ts';
import { entriesOf, markAgain, paperOf } from './assignments.ts';
import type { MORE_ANSWERS, RULE } from './controls.ts';
import { fixScreen, type Given, valueOf } from './fix-screens.ts';
import { rightPlaces } from './keys.ts';
import { type Paper, pickIn } from './paper.ts';
import { TEXT } from './text/index.ts';

// What `Fix a question` does.

export async function questionToFix(
  request: Request,
  { id, index, page }: ArgsOf<typeof MORE_ANSWERS>,
  parts: Parts,
): Promise<Screen> {
  const paper = await paperOf(request.scope, id, parts);
  const given = await givenTo(request, paper, index, parts);
  return fixScreen(paper, index, given, page, request.language);
}

/** Saves a ruling, and shows the question as it now stands. */
export async function rule(
  request: Request,
  args: ArgsOf<typeof RULE>,
  parts: Parts,
): Promise<Screen> {
  const { scope, language, value } = request;
  const { id, index, ruling } = args;
  const given =
    ruling === 'accept'
      ? await givenTo(request, await paperOf(scope, id, parts), index, parts)
      : [];

  function rulingOn(paper: Paper): Ruling {
    const question = itemAt(paper.questions(language), index);
    if (ruling === 'key') return { key: keyIn(request, question) };
    if (ruling === 'undo') return { key: undefined, accepted: undefined };
    if (ruling === 'count') return { isDropped: undefined };
    if (ruling === 'drop') {
      if (paper.total === 1 && paper.counts(index)) throw new Refusal(TEXT.say('lastQuestion'));
      return { isDropped: true };
    }
    const { response } = given.find((each) => valueOf(question, each.response) === value) ?? {};
    if (response === undefined || typeof response === 'object')
      throw new Refusal(TEXT.say('answerGone'));
    const { accepted = [] } = paper.assignment.rulings?.[index] ?? {};
    return { accepted: [...new Set([...accepted, response])] };
  }

  const changed = await markAgain(scope, id, parts, (paper) => ({
    assignment: withRuling(paper.assignment, index, rulingOn(paper)),
  }));
  const screen = await questionToFix(request, { id, index, page: 0 }, parts);
  return { ...screen, verdict: { tone: 'right', text: TEXT(language).fixed(changed) } };
}

/** What was picked in the menu, or typed in the form. */
function keyIn(request: Request, question: Question): Key {
  const { value, language } = request;
  if (rightPlaces(question)) {
    if (!value) throw new Refusal(TEXT.say('needsKey'));
    return { places: value.split(',').map(Number) };
  }
  const typed = oneLine(request.typedIn('answer'));
  const answer = question.kind === 'number' ? (numberAnswer(typed, language) ?? typed) : typed;
  const also = itemsOf(request.typedIn('also'));
  const fault = faultIn({ kind: question.kind, question: '?', answer, also });
  if (fault) throw new Refusal(fault);
  return { answer, also, language };
}

/** The different answers to a question, the commonest first. Any try may yet become the best. */
async function givenTo(
  { scope, language }: Request,
  paper: Paper,
  index: number,
  parts: Parts,
): Promise<Given[]> {
  const [right, wrong] = [[] as Response[], [] as Response[]];
  for await (const { tries } of entriesOf(scope, paper.assignment.id, parts))
    for (const each of tries) {
      const pick = pickIn(each, index);
      if (pick !== undefined)
        (paper.isRight(each.language, index, pick) ? right : wrong).push(pick);
    }
  const question = itemAt(paper.questions(language), index);
  return [
    ...tally(question, right).map((each) => ({ ...each, isRight: true })),
    ...tally(question, wrong).map((each) => ({ ...each, isRight: false })),
  ].sort((a, b) => b.picked - a.picked);
}
