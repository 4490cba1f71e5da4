// The contract of a kind of question: every mode asks it and marks it, in each language, and it
// goes round through a file. A new kind needs only its row in KINDS.
import { describe, expect, test } from 'vitest';
import { letterFor } from '../../scripts/browser/answers.ts';
import { SECOND } from '../../src/base/clock.ts';
import { builtInPack } from '../../src/packs/built-in.ts';
import { KIND_NAMES, type KindName } from '../../src/questions/kinds/index.ts';
import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import { type Language, LANGUAGES } from '../../src/text/language.ts';
import { controlsOf, type Player, textOf, type View } from './player.ts';
import { unescaped } from './solver.ts';
import { openTable, type Table } from './table.ts';
import { importPack } from './teacher.ts';

const NAMES = ['Alder', 'Beech', 'Cedar', 'Hazel', 'Larch', 'Maple', 'Rowan'];
const WRONG_WORD = 'Xyzzy';

interface Sample {
  readonly written: (n: number) => Omit<PackQuestion, 'question'>;
  /** What a player types, or the choices that they press or tick. */
  readonly right: (n: number, language: Language) => string[];
  readonly wrong: (n: number) => string[];
  /** The right one of millionEh's four choices, unless it leaves the kind out. */
  readonly ofFour?: (n: number) => string;
}

const KINDS: Record<KindName, Sample> = {
  choice: {
    written: (n) => ({
      answer: `\`${NAMES[n]}\``,
      wrong: Array.from({ length: 9 }, (_, depth) => `\`${' '.repeat(depth)}*x*\``),
    }),
    right: (n) => [`\`${NAMES[n]}\``],
    wrong: () => ['`  *x*`'],
    ofFour: (n) => `\`${NAMES[n]}\``,
  },
  typed: {
    written: (n) => ({ kind: 'typed', answer: NAMES[n], also: [`Été ${n}`] }),
    right: (n, language) => [language === 'fr' ? `l’ete ${n}` : `the ${NAMES[n].toUpperCase()}!`],
    wrong: () => [WRONG_WORD],
    ofFour: (n) => NAMES[n],
  },
  number: {
    written: (n) => ({ kind: 'number', answer: `${n + 1}.25±0.01` }),
    right: (n, language) => [`${n + 1}${language === 'fr' ? ',' : '.'}245`],
    wrong: (n) => [`${n + 1}.27`],
    ofFour: (n) => `${n + 1}.25`,
  },
  several: {
    written: (n) => ({ kind: 'several', answer: NAMES[n], also: ['Oak'], wrong: ['Fern', 'Moss'] }),
    right: (n) => [NAMES[n], 'Oak'],
    wrong: (n) => [NAMES[n]],
  },
};

const packOf = (kind: KindName): PackQuestion[] =>
  NAMES.map((_, n) => ({
    question: `Riddle ${n}?\n\`\`\`py\nif x:\n    print("@everyone")\n\`\`\``,
    ...KINDS[kind].written(n),
    explanation: `Since \`x < ${n}\`.`,
  }));

/** Ids end in their move or begin with their route, whatever the language. */
const idOn = (view: View, name: string) =>
  controlsOf(view.message).find(
    ({ custom_id: id, disabled }) =>
      !disabled && (id!.endsWith(`:${name}`) || id!.startsWith(name)),
  )?.custom_id;
const press = (view: View, name: string, by?: Player) => view.pressId(idOn(view, name)!, by);
const askedOn = (view: View) => view.message.embeds.at(-1)?.description ?? '';
const riddleOn = (view: View) => Number(/Riddle (\d)/.exec(askedOn(view))?.[1]);
const choicesOn = (view: View) =>
  [...askedOn(view).matchAll(/^\*\*[A-J]\.\*\* (.*)$/gm)].map(([, text]) => unescaped(text));

async function enter(view: View, entries: string[], by?: Player) {
  const places = entries.map((entry) => choicesOn(view).indexOf(entry));
  if (idOn(view, 'B')) return press(view, 'ABCDEFGHIJ'[places[0]], by);
  const riddle = riddleOn(view);
  const opened = await press(view, 'A', by);
  expect(JSON.stringify(opened.form)).toContain(`Riddle ${riddle}?`);
  return opened.submit(choicesOn(view).length > 0 ? places.map(String) : entries[0]);
}

interface Sitting {
  readonly table: Table;
  readonly admin: Player;
  readonly player: Player;
  /** Answers the question on screen. Only the second of the pack's is answered wrongly. */
  readonly answer: (view: View) => Promise<unknown>;
}

async function walk(view: View, { answer }: Sitting) {
  while (idOn(view, 'A')) await answer(view);
}

/** Each plays one whole game of the pack, and is named for the game that `/stats` counts it under. */
const MODES: Record<string, (sitting: Sitting) => Promise<void>> = {
  quiz: async (sitting) => walk(await sitting.player.run('/quiz pack:Unit count:3'), sitting),
  'quiz as a lesson': async (sitting) =>
    walk(await sitting.player.run('/quiz pack:Unit count:3 learn:true'), sitting),
  async daily(sitting) {
    await sitting.admin.run('/settings pack:Unit');
    await walk(await sitting.player.run('/daily'), sitting);
  },
  async duel(sitting) {
    const { admin, player } = sitting;
    const post = await admin.run(`/duel opponent:<@${player.id}> pack:Unit`);
    await walk(await press(post, 'duel:play', player), sitting);
  },
  async party({ table, player, answer }) {
    const game = await player.run('/party pack:Unit rounds:3 pace:manual');
    await press(game, 'start');
    for (let round = 0; round < 3; round++) {
      await answer(game);
      await table.advance(30 * SECOND);
      await press(game, 'next');
    }
  },
  async homework(sitting) {
    const post = await sitting.admin.run('/homework set pack:Unit due:tomorrow count:3');
    await walk(await press(post, 'homework:start', sitting.player), sitting);
    await press(await sitting.admin.run('/homework close'), 'homework:close');
  },
};

test('every kind has its row', () => expect(Object.keys(KINDS)).toEqual(KIND_NAMES));

describe.each(KIND_NAMES)('a %s question', (kind) => {
  const sample = KINDS[kind];

  test.each(LANGUAGES)('is asked and marked by every mode, in %s', async (language) => {
    const table = await openTable();
    await importPack(table, 'Unit', packOf(kind));
    const admin = table.admin({ locale: language });

    const onlooker = table.join('Onlooker');
    const onlooking = () => onlooker.client.messages().map(textOf).join();

    const climber = table.join('Climber', { locale: language });
    const form = await climber.run('/millioneh pack:Unit');
    expect(Boolean(form.form)).toBe(Boolean(sample.ofFour));
    if (sample.ofFour) {
      const game = await form.submit('1999');
      while (idOn(game, 'A')) {
        expect(choicesOn(game)).toHaveLength(4);
        await enter(game, [sample.ofFour(riddleOn(game))]);
      }
      expect(game.text).toContain('🏆');
    }

    for (const [mode, play] of Object.entries(MODES)) {
      const player = table.join(mode, { locale: language });
      const seen = { asked: 0, riddles: 0 };
      async function answer(view: View) {
        const n = riddleOn(view);
        seen.asked++;
        expect(onlooking()).not.toContain(WRONG_WORD);
        if (Number.isNaN(n)) {
          const screen = [askedOn(view), ...view.buttons].join('\n').replace(/\*\*|\\/g, '');
          return press(view, letterFor(screen, true));
        }
        expect(askedOn(view)).toContain('```py\nif x:\n    print("@everyone")\n```');
        return enter(view, ++seen.riddles === 2 ? sample.wrong(n) : sample.right(n, language));
      }
      await play({ table, admin, player, answer });
      const { totals } = await table.services.players.read(player.id);
      expect([mode, seen.riddles > 2, totals[mode.split(' ')[0]]]).toEqual([
        mode,
        true,
        { games: 1, asked: seen.asked, right: seen.asked - 1 },
      ]);
    }

    const night = await admin.run('/quiznight pack:Unit');
    await (await press(night, 'newTeam', climber)).submit('Owls');
    for (const n of NAMES.keys()) {
      await press(night, 'next');
      await enter(night, n === 1 ? sample.wrong(n) : sample.right(n, language), climber);
    }
    while (!night.text.includes('🥇')) await press(night, 'next');
    expect(night.text).toContain('**Owls** · **6**');

    expect(onlooking()).not.toContain(WRONG_WORD);
  });

  test('goes round through JSON and CSV, in each language', async () => {
    const table = await openTable();
    await importPack(table, 'Unit', packOf(kind));
    const exported = async (by: Player, name: string, format: string) =>
      (await by.run(`/pack export name:${name} format:${format}`)).files[0];
    const questionsOf = async (by: Player, name: string) =>
      (JSON.parse(String((await exported(by, name, 'json')).data)) as { questions: object[] })
        .questions;
    for (const [format, locale] of [['json', 'en'], ...LANGUAGES.map((each) => ['csv', each])]) {
      const admin = table.admin({ locale });
      const { filename: name, data } = await exported(admin, 'Unit', format);
      const copy = `${format}-${locale}`;
      await press(await admin.run(`/pack import name:${copy}`, { name, data }), 'pack:save');
      expect(await questionsOf(admin, copy)).toMatchObject(packOf(kind));
    }
  });
});

test('a form writes out choices that only their indentation tells apart', async () => {
  const table = await openTable();
  const [flat, indented] = ['```\nif x:\ny\n```', '```\nif x:\n  y\n```'];
  await importPack(table, 'Unit', [
    { kind: 'several', question: 'Which run?', answer: indented, also: ['`y`'], wrong: [flat] },
  ]);
  const { form } = await (await table.join().run('/quiz pack:Unit')).press('Answer');
  for (const choice of [flat, indented])
    expect(JSON.stringify(form)).toContain(JSON.stringify(choice).slice(1, -1));
});

describe('a typed answer', () => {
  const typed = (question: string, answer: string): PackQuestion => ({
    kind: 'typed',
    question,
    answer,
  });
  const verdictOn = async (view: View, text: string) => {
    await (await view.press('Answer')).submit(text);
    return view.message.embeds[0].description![0];
  };

  test('is forgiven a slip, unless that is an answer in a built-in pack or, lately, in its own', async () => {
    const table = await openTable();
    const [admin, player] = [table.admin(), table.join()];
    expect(
      builtInPack('flags')!
        .questions('en')
        .map(({ answer }) => answer),
    ).toContain('Zambia');
    await importPack(table, 'Unit', [
      { ...typed('Whose capital is Banjul?', 'Gambia'), category: 'Africa' },
      { ...typed('Made up?', 'Gambla'), category: 'Other' },
    ]);
    const mark = async (text: string) =>
      verdictOn(await player.run('/quiz pack:Unit category:Africa'), text);
    expect([await mark('Gambio'), await mark('Zambia'), await mark('Gambla')]).toEqual([
      '✅',
      '❌',
      '❌',
    ]);

    const form = await admin.run('/pack edit name:Unit question:Made up?');
    await admin.await(admin.client.submit(form.exchange, { answer: 'Gambio' }));
    expect([await mark('Gambio'), await mark('Gambla')]).toEqual(['❌', '✅']);
  });

  test('is forgiven no slip in homework', async () => {
    const table = await openTable();
    await importPack(table, 'Unit', [typed('Whose capital is Banjul?', 'Gambia')]);
    const post = await table.admin().run('/homework set pack:Unit due:tomorrow');
    const work = await press(post, 'homework:start', table.join());
    await (await work.press('Answer')).submit('Gambio');
    expect(work.text).toContain('0 of 1');
  });

  test('costs nothing when it is empty, outlasts a restart, and is never marked twice', async () => {
    const table = await openTable();
    await importPack(table, 'Unit', packOf('typed'));
    const game = await table.join().run('/quiz pack:Unit');
    const [first, second] = [await game.press('Answer'), await game.press('Answer')];
    expect((await (await game.press('Answer')).submit('\u200B')).text).toContain('was empty');
    await table.restart(SECOND);
    await first.submit(NAMES[riddleOn(game)]);
    await table.advance(SECOND);
    expect((await second.submit(NAMES[riddleOn(game)])).text).toContain('was not marked');
    expect(game.text).toMatch(/^✅[^]*Question 2 of 7/);
  });
});

describe.each([
  ['duel', 20],
  ['party', 20],
] as const)('a form in a %s', (mode, seconds) => {
  test('has ten more seconds, and once its turn has closed is not marked', async () => {
    const table = await openTable();
    await importPack(table, 'Unit', packOf('number'));
    const player = table.join();
    const post = await player.run(
      mode === 'party' ? '/party pack:Unit rounds:3' : '/duel pack:Unit',
    );
    const opened = await press(post, mode === 'party' ? 'start' : 'duel:play');
    const game = mode === 'party' ? post : opened;
    const riddle = riddleOn(game);
    await table.advance((seconds + 9) * SECOND);
    expect(riddleOn(game)).toBe(riddle);
    const form = await press(game, 'A');
    await table.advance(10 * SECOND);
    const next = riddleOn(game);
    expect(next).not.toBe(riddle);
    const late = await form.submit(`${next + 1}.25`);
    expect([late.isPrivate, late.text]).toEqual([true, expect.stringMatching(/closed|late/)]);
    expect(riddleOn(game)).toBe(next);
  });
});

describe('millionEh', () => {
  async function choicesAsked(questions: PackQuestion[]) {
    const table = await openTable();
    await importPack(table, 'Unit', questions);
    const game = await table.join().millioneh('pack:Unit');
    const asked: string[][] = [];
    while (game.buttons.includes('A')) {
      const n = riddleOn(game);
      asked[n] = choicesOn(game);
      await enter(game, [questions[n].answer.replace(/±.*/, '')]);
    }
    return asked;
  }
  const riddles = (answers: Omit<PackQuestion, 'question'>[]) =>
    answers.map((each, n) => ({ question: `Riddle ${n}?`, ...each }));

  test('never borrows a choice that the question accepts', async () => {
    const asked = await choicesAsked(
      riddles([
        { kind: 'number', answer: '10±2' },
        { kind: 'number', answer: '11' },
        { kind: 'number', answer: '23/2' },
        { kind: 'number', answer: '13' },
        { kind: 'typed', answer: 'Tchaikovsky', also: ['Pyotr'] },
        { kind: 'typed', answer: 'Tchaikovski' },
        { kind: 'typed', answer: 'pyotr!' },
      ]),
    );
    expect(asked[0].filter((choice) => /\d/.test(choice)).sort()).toEqual(['10', '13']);
    expect(asked[4].filter((choice) => !/\d/.test(choice))).toEqual(['Tchaikovsky']);
  });

  test('keeps the choices that an answer names, or else leaves the question out', async () => {
    const wrong = ['Oak', 'Elm', 'Fern', 'Moss', 'Kelp'];
    const named = (answer: string) => ({ answer, wrong, place: 5 });
    const asked = await choicesAsked(
      riddles([...NAMES.map(() => named('Both A and B')), named('Both A and D')]),
    );
    expect(asked).toEqual(NAMES.map(() => ['Oak', 'Elm', 'Fern', 'Both A and B']));
  });
});
