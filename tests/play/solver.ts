import { basename } from 'node:path';
import { builtInPack } from '../../src/packs/built-in.ts';
import { TEXT } from '../../src/questions/text/index.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import type { Table } from './table.ts';
import type { View } from './player.ts';

// Answers what is on the screen, from the screen alone, as a player who knows everything would.

const regions = Object.values(loadDecks().en).flatMap((deck) =>
  deck.regions.map((region) => ({ deck, ...region })),
);
export const trivia = ['classic', 'canada', 'world', 'elements'].flatMap((name) =>
  builtInPack(name)!.questions('en'),
);

const flags = builtInPack('flags')!.questions('en');

export const unescaped = (text: string) => text.replace(/\\(\W|_)/g, '$1');

export function resultIn(text: string) {
  const [, left, sign, right] = /(\d+) ([+−×÷]) (\d+) = \?/.exec(text.replaceAll(',', '')) ?? [];
  if (!sign) return undefined;
  const [a, b] = [Number(left), Number(right)];
  return { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign];
}

export function regionIn(text: string) {
  const name = /^(?:### )?What is the capital of (.+)\?$/m.exec(unescaped(text))?.[1];
  const named = regions.filter((region) => region.name === name);
  return named.find(({ deck }) => text.includes(TEXT('en').decks[deck.name])) ?? named[0];
}

export function triviaIn(text: string) {
  const plain = unescaped(text);
  const asking = /^### (.*)$/m.exec(plain)?.[1];
  return (
    trivia.find(({ question }) => question === asking) ??
    trivia.find(({ question }) =>
      ['\n\n', '\n**A.**'].some((end) => plain.includes(question + end)),
    )
  );
}

export function answerIn(text: string) {
  return (
    triviaIn(text)?.answer ??
    regionIn(text)?.capitals[0] ??
    resultIn(text)?.toLocaleString('en') ??
    ''
  );
}

/** The label of the right button, or of a wrong one. */
export function labelFor(
  text: string,
  buttons: string[],
  isRight: boolean,
  answer = answerIn(text),
) {
  const plain = `${unescaped(text)}\n`;
  const lettered = buttons.filter((label) => /^[A-J]($|\. )/.test(label));
  const right = lettered.find(
    (label) => label.slice(3) === answer || plain.includes(`**${label}.** ${answer}\n`),
  );
  if (!right) throw new Error(`"${answer}" is not among the choices of:\n${text}`);
  return isRight ? right : lettered.find((label) => label !== right)!;
}

function flagOn({ message }: View) {
  const picture = message.embeds.at(-1)?.image?.url;
  return flags.find(({ image }) => picture?.includes(basename(image!)));
}

export async function answer(view: View, isRight = true, by = view.player) {
  const written = view.buttons.includes('Answer') && triviaIn(view.text);
  if (written) {
    const right = written.answer.replace(/±.*/, '');
    return (await view.press('Answer', by)).submit(isRight ? right : '-987654321');
  }
  if (view.menus.length === 0)
    return view.press(labelFor(view.text, view.buttons, isRight, flagOn(view)?.answer), by);
  const { capitals } = regionIn(view.text)!;
  const names = view.menus.flatMap(({ options = [] }) => options.map(({ value }) => value));
  return view.pick(names.find((name) => capitals.includes(name) === isRight)!);
}

/** Answers by a pattern such as "++-", thinking for `pause` before each. */
export async function answerAll(table: Table, view: View, pattern: string, pause = 1000) {
  for (const mark of pattern) {
    if (view.buttons.includes('Next Question')) await view.press('Next Question');
    await table.advance(pause);
    await answer(view, mark === '+');
  }
}
