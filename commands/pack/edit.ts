import type { Services } from '../../src/app/services.ts';
import { onStaff } from '../../src/discord/command.ts';
import { subcommand, suggestedOption } from '../../src/discord/definitions.ts';
import { askFirst, conclude } from '../../src/discord/prompts.ts';
import { ASK_DELETE, CANCEL, CHOOSE, DELETE, EDIT, EDITED } from '../../src/packs/controls.ts';
import {
  editForm,
  matchesScreen,
  questionScreen,
  unsavedScreen,
} from '../../src/packs/edit-screens.ts';
import type { QuestionId } from '../../src/packs/edition.ts';
import type { Found } from '../../src/packs/library.ts';
import { questionText } from '../../src/packs/question-text.ts';
import { allText, search } from '../../src/packs/search.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { tidied } from '../../src/packs/wording.ts';
import type { Request } from '../../src/sessions/request.ts';
import { literal, paragraphs } from '../../src/text/markdown.ts';
import { Refusal } from '../../src/text/refusal.ts';
import {
  announced,
  logAction,
  nameOption,
  ownPack,
  type Subcommand,
  suggestOwnPacks,
} from './subcommand.ts';

export const editing: Subcommand = {
  definition: subcommand('edit', TEXT.say('editCommand'))
    .addStringOption(nameOption)
    .addStringOption(
      suggestedOption('question', TEXT.say('findOption')).setMaxLength(600).setRequired(true),
    ),

  async run(request, options, services) {
    const { scope, language } = request;
    const source = await services.library.open(scope, await ownPack(scope, options, services));
    const matches = await search(services.library, source, options.getString('question', true));
    const [first] = matches;
    if (!first) throw new Refusal(TEXT.say('noMatch', literal(source.pack.name)));
    if (matches.length > 1)
      return request.reply(matchesScreen(source.pack, matches, language), true);
    return openForm(request, { ...source, ...first });
  },

  async suggest(query, services) {
    const { scope, option, options, typed } = query;
    if (option === 'name') return suggestOwnPacks(query, services);
    const source = await services.library.open(scope, await ownPack(scope, options, services));
    const matches = await search(services.library, source, typed);
    return matches.map(({ id, question }) => ({ name: allText(question), value: id }));
  },

  controls: [
    onStaff(CHOOSE, async (request, { pack }, services) => {
      const found = await requireQuestion(request, { pack, id: request.value }, services);
      return request.update(questionScreen(found, request.language));
    }),
    onStaff(EDIT, async (request, question, services) =>
      openForm(request, await requireQuestion(request, question, services)),
    ),
    onStaff(EDITED, (request, { marks, ...question }, services) =>
      request.typedIn('question').trim()
        ? save(request, question, marks, services)
        : askToDelete(request, question, services),
    ),
    onStaff(ASK_DELETE, askToDelete),
    onStaff(DELETE, async (request, question, services) => {
      await services.packEditor.delete(request.scope, question);
      logAction(request, 'delete', { packId: question.pack, questionId: question.id }, services);
      await services.reports.drop(request.scope, question.pack, question.id);
      return conclude(request, TEXT(request.language).deleted);
    }),
  ],
};

async function requireQuestion(
  { scope, language }: Request,
  question: QuestionId,
  { library }: Services,
): Promise<Found> {
  const found = await library.question(scope, question, language);
  if (!found) throw new Refusal(TEXT.say('questionGone'));
  return found;
}

/** A form must be the first answer, so after a slow search it is one press away. */
function openForm(request: Request, found: Found): Promise<unknown> {
  return request.canOpenForm
    ? request.openForm(editForm(found, request.language))
    : request.reply(questionScreen(found, request.language), true);
}

async function save(
  request: Request,
  question: QuestionId,
  marks: string,
  services: Services,
): Promise<unknown> {
  const { scope, language } = request;
  const typed = tidied({
    question: request.typedIn('question'),
    answer: request.typedIn('answer'),
    also: request.typedIn('also'),
    wrong: request.typedIn('wrong'),
    explanation: request.typedIn('explanation'),
  });
  request.willReply(true);
  try {
    const form = { marks, typed, language };
    const { found, changes, borrowers } = await services.packEditor.edit(scope, question, form);
    logAction(request, 'edit', { packId: question.pack, questionId: question.id }, services);
    const line = borrowers > 0 ? TEXT(language).editedWithLoans(borrowers) : TEXT(language).edited;
    const screen = questionScreen(found, language, line);
    const changed = { pack: question.pack, by: 'edit', questions: changes } as const;
    return await request.reply(await announced(screen, request, changed, services), true);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return request.reply(unsavedScreen(error.phrase(language), question, typed, language), true);
  }
}

async function askToDelete(
  request: Request,
  question: QuestionId,
  services: Services,
): Promise<unknown> {
  const found = await requireQuestion(request, question, services);
  const words = TEXT(request.language);
  const text = paragraphs(
    words.askDelete(literal(found.pack.name)),
    questionText(found.question, 300, 100),
  );
  return askFirst(
    request,
    text,
    DELETE.route(question),
    CANCEL.route({}),
    words.delete,
    words.keep,
  );
}
