import { setTimeout } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.ts';
import { Random } from '../../src/base/random.ts';
import { nameOf, readDraft } from '../../src/dev/stand-in/command-line.ts';
import type { Exchange } from '../../src/dev/stand-in/stand-in.ts';
import type { Message, Modal } from '../../src/dev/stand-in/wire.ts';
import { builtInPack } from '../../src/packs/built-in.ts';
import { controlsOf, type Player, textOf, type View } from '../play/player.ts';
import { resultIn, unescaped } from '../play/solver.ts';
import type { Table } from '../play/table.ts';
import { isBareLine } from './bare-line.ts';

const SHOWN = /^(content|title|description|name|value|text|label|placeholder)$/;
const LEAVING = /^(Quitter|Terminer|Refuser|Annuler|Arrêter|Rejouer|Enregistrer|Supprimer|O|N)$/;
const LONGEST_GAME = 14;
const PAUSE = 1100;
const MOST_RUNS = 5;
const classic = builtInPack('classic')!.questions('fr');

export const CONTROLS = COMMANDS.flatMap(({ controls = [] }) => controls.map(({ name }) => name));

type File = Parameters<Player['run']>[1];
type Control = ReturnType<typeof controlsOf>[number];
type Offer = { message: Message; control: Control; kind: string; key: string };

/** Plays French screens with no knowledge of them, and keeps every text that the bot sends. */
export class Crawler {
  readonly texts = new Set<string>();
  readonly commands = new Set<string>();
  readonly controls = new Set<string | undefined>();
  /** So that a command cannot pass for played when it was refused. */
  readonly curtlyAnswered: string[] = [];
  readonly #table: Table;
  readonly #random = new Random(17);
  readonly #forms = new Set<string>();
  readonly #fresh = new Set<string>();

  constructor(table: Table) {
    this.#table = table;
    table.standIn.subscribe(
      ({ kind, message }) => kind === 'create' && this.#fresh.add(message.id),
    );
    table.standIn.faults.intercept(({ kind, body, uploads }) => {
      if (kind !== 'register') this.#keep(body);
      for (const { name, data } of uploads) {
        if (name.endsWith('.png')) continue;
        this.texts.add(name);
        // The keys of a JSON file are for programs.
        if (!name.endsWith('.json')) this.texts.add(data.toString().slice(0, 2000));
      }
    });
  }

  /** Runs a command, again and again, until each kind of control that it led to has been used. */
  async exhaust(players: Player[], line: string) {
    const [seen, used] = [new Set<string>(), new Set<string>()];
    for (let run = 0; run < MOST_RUNS; run++) {
      const view = await this.run(players[0], line);
      if (run === 0 && isBareLine(view)) this.curtlyAnswered.push(line);
      await this.explore(players, seen, used);
      if (seen.size === used.size) return;
    }
  }

  async run(player: Player, line: string, file?: File) {
    this.#fresh.clear();
    this.commands.add(nameOf(readDraft(line, player.client.commands()).usage));
    const view = await player.run(line, file);
    await this.#fillForm(player, view.exchange, '');
    return view;
  }

  /** Uses what has appeared since the last command. It first plays a game to its end. */
  async explore(players: Player[], seen = new Set<string>(), used = new Set<string>()) {
    let isFirstGame = used.size === 0;
    for (let step = 0; step < 3 * LONGEST_GAME; step++) {
      const offers = this.#offers(players);
      for (const { key } of offers) seen.add(key);
      const unused = offers.filter(({ key }) => !used.has(key));
      const staying = (some: Offer[]) => some.filter(({ kind }) => !LEAVING.test(kind));
      const moves = offers.filter(({ kind }) => /^(choix|Répondre|.*[sS]uivant.*)$/.test(kind));
      isFirstGame &&= step < LONGEST_GAME;
      // What is still unused may lie beyond a control that has been used.
      const onward = seen.size === used.size ? [] : step === 0 ? offers : moves;
      const ways = [staying(unused), isFirstGame ? moves : [], unused, onward];
      const way = ways.find(({ length }) => length > 0);
      if (!way) return;
      if (way === unused) isFirstGame = false;
      const offer = rightAmong(way) ?? this.#random.pick(way);
      used.add(offer.key);
      await this.#table.advance(PAUSE);
      const able = players.filter(({ client }) => client.sees(offer.message));
      for (const player of able) await this.#use(player, offer);
    }
  }

  /** Presses the button whose label begins so, or else picks from the first menu. */
  async press(view: View, label?: string) {
    const control = controlsOf(view.message).find((each) =>
      label ? each.label?.startsWith(label) : each.options,
    )!;
    await this.#table.advance(PAUSE);
    await this.#use(view.player, { message: view.message, control });
  }

  /** Goes back to a message that an earlier command left. */
  revisit(players: Player[], message: Message) {
    this.#fresh.add(message.id);
    return this.explore(players);
  }

  #offers(players: Player[]): Offer[] {
    return [...this.#fresh].flatMap((id) => {
      const message = this.#table.standIn.message(id);
      if (!message || !players.some(({ client }) => client.sees(message))) return [];
      return controlsOf(message)
        .filter(({ disabled, custom_id }) => custom_id && !disabled)
        .map((control) => ({
          message,
          control,
          kind: kindOf(control),
          key: `${kindOf(control)} ${controlNamed(control.custom_id)}`,
        }));
    });
  }

  async #use(
    player: Player,
    { message, control: { custom_id: id = '', options } }: Pick<Offer, 'message' | 'control'>,
  ) {
    if (!this.#table.standIn.message(message.id)) return;
    this.controls.add(controlNamed(id));
    const exchange = options
      ? player.client.pick(
          message.id,
          id,
          (options.find((each) => each.default) ?? this.#random.pick(options)).value,
        )
      : player.client.press(message.id, id);
    // A screen that the builders reject is never sent, and this clock would not time it out.
    const silence = setTimeout(15_000, undefined, { ref: false }).then(() => {
      throw new Error(`No answer to ${id}: ${this.#table.logged.at(-1)}`);
    });
    await Promise.race([player.await(exchange), silence]);
    await this.#fillForm(player, exchange, textOf(message));
  }

  async #fillForm(player: Player, exchange: Exchange, screen: string) {
    const form = exchange.modal();
    if (!form) return;
    this.controls.add(controlNamed(form.custom_id));
    await player.await(player.client.submit(exchange, this.#typedInto(form, screen)));
  }

  /** A form first gets an answer that it cannot use. */
  #typedInto({ title, components }: Modal, screen: string) {
    if (components.length > 1) return 'Une autre question?';
    const isNew = !this.#forms.has(title);
    this.#forms.add(title);
    return isNew ? 'zut' : String(resultIn(screen) ?? 1999);
  }

  #keep(body: unknown) {
    if (typeof body !== 'object' || body === null) return;
    // The value of a suggestion or of a menu's option is never shown.
    const isChoice =
      'value' in body && ('label' in body || !('inline' in body || 'fields' in body));
    for (const [key, value] of Object.entries(body)) {
      if (key === 'fields') for (const field of value ?? []) this.texts.add(field.value);
      if (typeof value !== 'string') this.#keep(value);
      else if (SHOWN.test(key) && !(isChoice && key === 'value')) this.texts.add(value);
    }
  }
}

function controlNamed(id = '') {
  return CONTROLS.find((name) => `${id}:`.startsWith(`${name}:`));
}

function kindOf({ label = '', placeholder = '', options }: Control) {
  if (options) return /capitale|^\S+ . \S+$/i.test(placeholder) ? 'choix' : placeholder;
  return /^[A-D]($|\. )/.test(label) ? 'choix' : label.replace(/\d+/g, '#');
}

/** It can do sums and knows the classic seven, so that it reaches the boards. */
function rightAmong(offers: Offer[]) {
  return offers.find(({ message, control: { label = '' }, kind }) => {
    const text = unescaped(textOf(message));
    const known = classic.find(({ question }) => text.includes(`### ${question}\n`));
    const answer = known?.answer ?? resultIn(text);
    return (
      kind === 'choix' &&
      answer !== undefined &&
      (label.slice(3) === `${answer}` || text.includes(`**${label}.** ${answer}`))
    );
  });
}
