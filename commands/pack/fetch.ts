import type { Services } from '../../src/app/services.ts';
import { Locks } from '../../src/base/locks.ts';
import { onStaff, type Suggestion } from '../../src/discord/command.ts';
import {
  flagOption,
  numberOption,
  subcommand,
  suggestedOption,
  textOption,
} from '../../src/discord/definitions.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { MOST_FETCHED, OPEN_TRIVIA_CREDIT } from '../../src/packs/import/fetch/open-trivia-api.ts';
import { OpenTriviaDownload } from '../../src/packs/import/fetch/open-trivia-download.ts';
import type { Destination } from '../../src/packs/import/imports.ts';
import { STOP_FETCH } from '../../src/packs/import/preview/controls.ts';
import { TEXT } from '../../src/packs/import/preview/text/index.ts';
import type { Request } from '../../src/sessions/request.ts';
import { foldAccents } from '../../src/text/fold.ts';
import { type Language, LANGUAGES } from '../../src/text/language.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { destinationOf, openPreview } from './import.ts';
import type { Subcommand } from './subcommand.ts';

const USUAL_COUNT = 50;

export const fetching: Subcommand = {
  definition: subcommand('fetch', TEXT.say('fetchCommand'))
    .addStringOption(textOption('name', TEXT.say('newNameOption')).setRequired(true))
    .addStringOption(suggestedOption('category', TEXT.say('categoryOption')))
    .addIntegerOption(numberOption('count', TEXT.say('countOption', USUAL_COUNT), 1, MOST_FETCHED))
    .addBooleanOption(flagOption('hidden', TEXT.say('hiddenOption'))),

  async run(request, options, services) {
    const { id, scope, token } = request;
    const { openTrivia, editor } = services;
    openTrivia.requireOn();
    const category = categoryNamed(options.getString('category'));
    const download = new OpenTriviaDownload(category, options.getInteger('count') ?? USUAL_COUNT);
    const destination = await destinationOf(request, options, services);

    // Drawn one at a time, so that progress never lands on top of the preview.
    const drawing = new Locks();
    let isOver = false;
    const redraw = async (): Promise<void> => {
      if (isOver) return;
      isOver = download.ending !== undefined;
      const screen = isOver
        ? await closingScreen(request, destination, download, services)
        : progressScreen(request, download);
      const delivery = await editor.redraw(token, screen, {});
      if (delivery === 'gone' || delivery === 'spent') openTrivia.stop(id, scope);
    };
    openTrivia.start({ id, scope, download, show: () => drawing.hold(id, redraw) });
    return drawing.hold(id, () => request.reply(progressScreen(request, download), true));
  },

  suggest: ({ language }) => Promise.resolve(categories(language)),

  controls: [
    onStaff(STOP_FETCH, (request, { fetchId }, { openTrivia }) => {
      if (!openTrivia.stop(fetchId, request.scope)) throw new Refusal(TEXT.say('fetchIsOver'));
      return request.acknowledge();
    }),
  ],
};

function categories(language: Language): Suggestion[] {
  return Object.entries(TEXT(language).categories).map(([value, name]) => ({ name, value }));
}

/** By its number, or by its name or a telling part of it in any language. */
function categoryNamed(typed: string | null): number | undefined {
  if (typed === null) return undefined;
  // Its own site writes "Entertainment: Film" and "Science & Nature".
  const wanted = foldAccents(typed).replace(/^.*:/, '').replace('&', 'and').trim();
  const all = LANGUAGES.flatMap(categories);
  const exact = all.filter(({ name, value }) => [foldAccents(name), value].includes(wanted));
  const found =
    exact.length > 0 ? exact : all.filter(({ name }) => foldAccents(name).includes(wanted));
  const [id, rival] = new Set(found.map(({ value }) => value));
  if (id === undefined || rival !== undefined) throw new Refusal(TEXT.say('noSuchCategory'));
  return Number(id);
}

function progressScreen({ id, language }: Request, download: OpenTriviaDownload): Screen {
  const words = TEXT(language);
  return {
    title: words.fetchTitle,
    text: words.progress(download.results.length, download.wanted),
    footer: words.fetchPace,
    rows: [[{ label: words.stop, route: STOP_FETCH.route({ fetchId: id }) }]],
  };
}

async function closingScreen(
  request: Request,
  destination: Destination,
  { results, wanted, ending = 'complete' }: OpenTriviaDownload,
  services: Services,
): Promise<Screen> {
  const words = TEXT(request.language);
  const cause = ending === 'complete' ? undefined : words.endings[ending];
  const failure = (text: string): Screen => ({ title: words.fetchTitle, tone: 'wrong', text });
  if (results.length === 0) return failure(`${cause} ${words.nothingArrived}`);
  const warning = cause && `${cause} ${words.someArrived(results.length, wanted)}`;
  const file = { bytes: Buffer.from(JSON.stringify({ results })), credit: OPEN_TRIVIA_CREDIT };
  try {
    return await openPreview(request, { ...destination, warning }, file, services);
  } catch (error) {
    if (error instanceof Refusal) return failure(error.phrase(request.language));
    throw error;
  }
}
