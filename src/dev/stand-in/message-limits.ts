import { integer, invalid, isAbsent, lengthOf, list, record, text, unique } from './fields.ts';
import type { Fields } from './fields.ts';
import { ButtonStyle, ComponentType, type Embed, type Modal, type Row } from './wire.ts';

const MAX_EMBED_CHARACTERS = 6000;
const WEB_URL = /^https?:\/\/\S+$/;
const PICTURE_URL = /^(https?:\/\/\S+|attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif))$/;

export function checkEmbeds(value: unknown): readonly Embed[] {
  const embeds = list(value, 'embeds', 0, 10);
  let characters = 0;
  embeds.forEach((embed, index) => {
    characters += checkEmbed(record(embed, `embeds.${index}`), `embeds.${index}`);
  });
  if (characters > MAX_EMBED_CHARACTERS) {
    throw invalid('embeds', `Embed size exceeds maximum size of ${MAX_EMBED_CHARACTERS}.`);
  }
  return embeds as readonly Embed[];
}

/** Returns how many characters the embed adds to the message's total. */
function checkEmbed(embed: Fields, path: string): number {
  const { title, description, fields, author, footer, image, thumbnail, color, url } = embed;
  let characters =
    lengthOf(text(title, `${path}.title`, 0, 256)) +
    lengthOf(text(description, `${path}.description`, 0, 4096));
  list(fields, `${path}.fields`, 0, 25).forEach((field, index) => {
    const at = `${path}.fields.${index}`;
    const { name, value } = record(field, at);
    characters += lengthOf(text(name, `${at}.name`, 1, 256));
    characters += lengthOf(text(value, `${at}.value`, 1, 1024));
  });
  if (!isAbsent(author)) characters += checkByline(author, `${path}.author`, 'name', 256);
  if (!isAbsent(footer)) characters += checkByline(footer, `${path}.footer`, 'text', 2048);
  if (!isAbsent(image)) checkPicture(image, `${path}.image`);
  if (!isAbsent(thumbnail)) checkPicture(thumbnail, `${path}.thumbnail`);
  if (!isAbsent(color)) integer(color, `${path}.color`, 0, 0xffffff);
  if (!isAbsent(url)) checkUrl(url, `${path}.url`, WEB_URL, 2048);
  if (characters === 0 && isAbsent(image) && isAbsent(thumbnail)) {
    throw invalid(`${path}.description`, 'This field is required.');
  }
  return characters;
}

function checkByline(value: unknown, path: string, key: string, max: number): number {
  const { [key]: words, icon_url: icon } = record(value, path);
  if (!isAbsent(icon)) checkUrl(icon, `${path}.icon_url`, PICTURE_URL, 2048);
  return lengthOf(text(words, `${path}.${key}`, 1, max));
}

function checkPicture(value: unknown, path: string): void {
  checkUrl(record(value, path)['url'], `${path}.url`, PICTURE_URL, 2048);
}

function checkUrl(value: unknown, path: string, form: RegExp, max: number): void {
  if (!form.test(text(value, path, 1, max))) throw invalid(path, 'Not a well formed URL.');
}

export function checkRows(value: unknown): readonly Row[] {
  const rows = list(value, 'components', 0, 5);
  const ids = new Set<string>();
  rows.forEach((row, index) => {
    const path = `components.${index}`;
    const controls = list(typed(row, path, ComponentType.row)['components'], path, 1, 5);
    controls.forEach((item, place) => {
      const at = `${path}.components.${place}`;
      const control = record(item, at);
      if (control['type'] !== ComponentType.select) checkButton(control, at, ids);
      else if (controls.length === 1) checkSelect(control, at, ids);
      else throw invalid(at, 'A select must be alone in its row.');
    });
  });
  return rows as readonly Row[];
}

function checkButton(button: Fields, path: string, ids: Set<string>): void {
  const { style, label, emoji, url, custom_id: id } = typed(button, path, ComponentType.button);
  text(label, `${path}.label`, isAbsent(emoji) ? 1 : 0, 80);
  const isLink = integer(style, `${path}.style`, 1, 5) === ButtonStyle.link;
  if (!isAbsent(isLink ? id : url)) {
    throw invalid(path, 'A link button takes a url, and any other button a custom id.');
  }
  if (isLink) checkUrl(url, `${path}.url`, WEB_URL, 512);
  else checkCustomId(button, path, ids);
}

function checkSelect(select: Fields, path: string, ids: Set<string>): void {
  checkCustomId(select, path, ids);
  text(select['placeholder'], `${path}.placeholder`, 0, 150);
  checkOptions(select, path, 25, 1);
}

function checkCheckboxes(group: Fields, path: string, ids: Set<string>): void {
  checkCustomId(group, path, ids);
  const most = checkOptions(group, path, 10);
  integer(
    group['min_values'] ?? 1,
    `${path}.min_values`,
    group['required'] === false ? 0 : 1,
    most,
  );
}

/** Returns how many may be chosen. With no `usualMost`, that is all of them unless it says. */
function checkOptions(select: Fields, path: string, limit: number, usualMost?: number): number {
  const values = new Set<string>();
  let chosen = 0;
  list(select['options'], `${path}.options`, 1, limit).forEach((item, index) => {
    const at = `${path}.options.${index}`;
    const option = record(item, at);
    text(option['label'], `${at}.label`, 1, 100);
    text(option['description'], `${at}.description`, 0, 100);
    unique(text(option['value'], `${at}.value`, 1, 100), `${at}.value`, values);
    if (option['default'] === true) chosen += 1;
  });
  const stated = select['max_values'] ?? usualMost ?? values.size;
  const most = integer(stated, `${path}.max_values`, 1, values.size);
  if (chosen > most) throw invalid(`${path}.options`, 'Too many options are marked as default.');
  return most;
}

export function checkModal(value: unknown): Modal {
  const modal = record(value, 'data');
  text(modal['custom_id'], 'custom_id', 1, 100);
  text(modal['title'], 'title', 1, 45);
  const ids = new Set<string>();
  list(modal['components'], 'components', 1, 5).forEach((item, index) => {
    const path = `components.${index}`;
    const { type, content } = record(item, path);
    if (type === ComponentType.textDisplay) return void text(content, `${path}.content`, 1, 4000);
    const { label, description, component } = typed(item, path, ComponentType.label);
    text(label, `${path}.label`, 1, 45);
    text(description, `${path}.description`, 0, 100);
    const input = record(component, `${path}.component`);
    const check = input['type'] === ComponentType.checkboxGroup ? checkCheckboxes : checkTextInput;
    check(input, `${path}.component`, ids);
    if (input['disabled'] === true)
      throw invalid(`${path}.component.disabled`, 'Cannot be set in a modal.');
  });
  return value as Modal;
}

function checkTextInput(value: unknown, path: string, ids: Set<string>): void {
  const input = typed(value, path, ComponentType.textInput);
  checkCustomId(input, path, ids);
  integer(input['style'], `${path}.style`, 1, 2);
  text(input['placeholder'], `${path}.placeholder`, 0, 100);
  const max = integer(input['max_length'] ?? 4000, `${path}.max_length`, 1, 4000);
  const min = integer(input['min_length'] ?? 0, `${path}.min_length`, 0, max);
  if (!isAbsent(input['value'])) text(input['value'], `${path}.value`, min, max);
  if (!isAbsent(input['label'])) throw invalid(`${path}.label`, 'Cannot be set inside a label.');
}

function checkCustomId(component: Fields, path: string, ids: Set<string>): void {
  const at = `${path}.custom_id`;
  unique(text(component['custom_id'], at, 1, 100), at, ids);
}

function typed(value: unknown, path: string, type: number): Fields {
  const component = record(value, path);
  if (component['type'] !== type) {
    throw invalid(`${path}.type`, `The stand-in takes only a component of type ${type} here.`);
  }
  return component;
}
