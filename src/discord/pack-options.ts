import { WORLD } from '../packs/built-in.ts';
import { categoriesOf, categoryTitle } from '../packs/categories.ts';
import type { PackInfo } from '../packs/edition.ts';
import { BUILT_IN_MARK, type PackLibrary } from '../packs/library.ts';
import type { QuestionPicker } from '../packs/question-picker.ts';
import { DIFFICULTIES, type Selection } from '../packs/selection.ts';
import { TEXT } from '../packs/text/index.ts';
import { packTitle } from '../packs/title.ts';
import type { Language } from '../text/language.ts';
import { clip } from '../text/markdown.ts';
import type { CommandOptions, Query, Suggestion } from './command.ts';
import { choiceOption, oneOf, suggestedOption } from './definitions.ts';

// The options by which a command chooses its questions: `pack`, `category` and `difficulty`.

interface PackServices {
  readonly library: PackLibrary;
  readonly picker: QuestionPicker;
}

export const categoryOption = suggestedOption('category', TEXT.say('categoryOption'));

export const difficultyOption = choiceOption(
  'difficulty',
  TEXT.say('difficultyOption'),
  DIFFICULTIES,
  (language) => TEXT(language).difficulties,
);

export function selectionOf(
  { isStaff }: { readonly isStaff: boolean },
  options: Pick<CommandOptions, 'getString'>,
): Selection {
  return {
    packName: options.getString('pack') ?? undefined,
    category: options.getString('category') ?? undefined,
    difficulty: oneOf(DIFFICULTIES, options.getString('difficulty')),
    allowHidden: isStaff,
  };
}

/** Categories for the `category` option, and packs for any other. */
export async function suggestPacks(query: Query, services: PackServices): Promise<Suggestion[]> {
  const { scope, language, isStaff } = query;
  if (query.option === 'category') return suggestCategories(query, services);
  return packSuggestions(await services.library.list(scope, isStaff), language);
}

export function packSuggestions(packs: readonly PackInfo[], language: Language): Suggestion[] {
  const words = TEXT(language);
  const ownNames = packs.flatMap(({ name, isBuiltIn }) => (isBuiltIn ? [] : name.toLowerCase()));
  return packs.map((pack) => {
    const { name, length, isBuiltIn, isHidden } = pack;
    const title = packTitle(pack, language);
    const isShadowed = isBuiltIn && ownNames.includes(name);
    const label = [
      title,
      words.questions(length),
      isBuiltIn && ownNames.includes(title.toLowerCase()) && words.builtIn,
      isHidden && words.hidden,
    ];
    return {
      name: label.filter(Boolean).join(' · '),
      value: isShadowed ? BUILT_IN_MARK + name : name,
    };
  });
}

async function suggestCategories(query: Query, { picker }: PackServices): Promise<Suggestion[]> {
  const { scope, language, options } = query;
  const packName = options.getString('pack') ?? undefined;
  const selection = { packName, pack: WORLD, allowHidden: query.isStaff };
  const { pack, index } = await picker.source(scope, selection);
  return categoriesOf(pack, index).map(({ category, length }) => ({
    name: `${clip(categoryTitle(category, language), 75)} · ${TEXT(language).questions(length)}`,
    value: category.name ?? category.id,
  }));
}
