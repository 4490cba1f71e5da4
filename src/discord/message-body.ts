import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Builders from '@discordjs/builders';
import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  type RawFile,
  type RESTPatchAPIWebhookWithTokenMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import { packagePath } from '../base/package.ts';
import { moveSuffix } from '../engine/move-id.ts';
import type {
  Download,
  Form,
  Panel,
  Picture,
  Row,
  Screen,
  Target,
  TextBox,
  TickBoxes,
  Tone,
} from '../engine/screen.ts';
import type { Drawing } from '../sessions/request.ts';

// The copy that discord.js has loaded: an `import` would load the package a second time.
const {
  ActionRowBuilder,
  ButtonBuilder,
  CheckboxGroupBuilder,
  EmbedBuilder,
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} = createRequire(import.meta.url)('@discordjs/builders') as typeof Builders;

type Control = Builders.MessageActionRowComponentBuilder;

export interface MessageBody {
  readonly data: RESTPatchAPIWebhookWithTokenMessageJSONBody;
  readonly files: (RawFile & { readonly data: Buffer })[] | undefined;
}

/** The name of a form's only box. */
export const FORM_FIELD = 'text';
export const NO_MENTIONS = { parse: [] };

const MOST_LIGHT_BYTES = 256 * 1024;

const COLOURS: Readonly<Record<Tone, number>> = {
  plain: 0x4c7dff,
  right: 0x2ecc71,
  wrong: 0xe74c3c,
  prize: 0xf1c40f,
  quiet: 0x8a919c,
};

const STYLES = {
  main: ButtonStyle.Primary,
  right: ButtonStyle.Success,
  wrong: ButtonStyle.Danger,
} as const;

const assets = new Map<string, Buffer>();

export function messageBody(
  screen: Screen<string>,
  { movePrefix = '', keepPictures }: Drawing = {},
): MessageBody {
  const panels = [screen.verdict ?? {}, screen, ...(screen.morePanels ?? [])].filter(
    ({ title, text, fields }) => title ?? text ?? fields?.length,
  );
  const uploads = keepPictures ? undefined : uploadsOf(panels, screen.download);
  const { users, roles } = screen.pings ?? {};
  return {
    data: {
      content: screen.line ?? '',
      embeds: panels.map((panel) => embed(panel).toJSON()),
      components: screen.rows?.map((row) => actionRow(row, movePrefix).toJSON()) ?? [],
      // Left out, the message keeps the files it has. Empty, it loses them.
      attachments: uploads?.map(({ name, alt }, id) => ({ id, filename: name, description: alt })),
      allowed_mentions: { users: users && [...users], roles: roles && [...roles], ...NO_MENTIONS },
    },
    files: uploads?.length ? uploads.map(({ name, data }) => ({ name, data })) : undefined,
  };
}

/** Whether a slow uplink could spend much of an answer's 3 seconds on its files. */
export function isHeavy({ files = [] }: MessageBody): boolean {
  return files.reduce((bytes, { data }) => bytes + data.length, 0) > MOST_LIGHT_BYTES;
}

export function formBody(
  form: Form<string>,
  { movePrefix = '' }: Drawing = {},
): APIModalInteractionResponseCallbackData {
  const { title, text, boxes } = form;
  const modal = new ModalBuilder().setCustomId(componentId(form, movePrefix)).setTitle(title);
  if (text) modal.addTextDisplayComponents((display) => display.setContent(text));
  return modal
    .addLabelComponents(boxes.map((box) => ('options' in box ? tickBoxes(box) : labelledBox(box))))
    .toJSON();
}

function tickBoxes({ name = FORM_FIELD, label, hint, options }: TickBoxes): Builders.LabelBuilder {
  const group = new CheckboxGroupBuilder()
    .setCustomId(name)
    .setMaxValues(options.length)
    .addOptions(...options);
  return new LabelBuilder({ label, description: hint }).setCheckboxGroupComponent(group);
}

function labelledBox(box: TextBox): Builders.LabelBuilder {
  const { name = FORM_FIELD, label, hint, placeholder, value, maxLength } = box;
  const input = new TextInputBuilder()
    .setCustomId(name)
    .setStyle(box.isLong ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setMaxLength(maxLength)
    .setRequired(!box.isOptional);
  if (placeholder) input.setPlaceholder(placeholder);
  if (value) input.setValue(value);
  return new LabelBuilder({ label, description: hint }).setTextInputComponent(input);
}

function embed(panel: Panel): Builders.EmbedBuilder {
  const { title, text, tone = 'plain', fields = [], footer, picture, icon } = panel;
  // Several of its setters build an error and discard it, even with validators off.
  return new EmbedBuilder({
    title,
    description: text || undefined,
    color: COLOURS[tone],
    fields: [...fields],
    footer: footer ? { text: footer } : undefined,
    image: picture && { url: urlOf(picture) },
    thumbnail: icon && { url: urlOf(icon) },
  });
}

function actionRow(row: Row<string>, prefix: string): Builders.ActionRowBuilder<Control> {
  const controls =
    'options' in row
      ? [
          new StringSelectMenuBuilder({
            disabled: row.disabled,
            ...(row.takesSeveral && { min_values: 0, max_values: row.options.length }),
          })
            .setCustomId(componentId(row, prefix))
            .setPlaceholder(row.placeholder)
            .addOptions(...row.options),
        ]
      : row.map((button) =>
          new ButtonBuilder({ disabled: button.disabled })
            .setCustomId(componentId(button, prefix))
            .setLabel(button.label)
            .setStyle(button.style ? STYLES[button.style] : ButtonStyle.Secondary),
        );
  return new ActionRowBuilder<Control>().addComponents(controls);
}

function componentId(target: Target<string>, movePrefix: string): string {
  return 'route' in target ? target.route : movePrefix + moveSuffix(target.move, target.index);
}

function uploadsOf(
  panels: readonly Panel[],
  download: Download | undefined,
): { name: string; alt?: string; data: Buffer }[] {
  const pictures = panels
    .flatMap(({ icon, picture }) => [icon ?? [], picture ?? []].flat())
    .flatMap(({ name, alt, source }) =>
      typeof source === 'string' || Buffer.isBuffer(source)
        ? { name, alt, data: bytesOf(source) }
        : [],
    );
  return download ? [...pictures, { name: download.name, data: download.bytes }] : pictures;
}

function urlOf({ name, source }: Picture): string {
  return typeof source === 'object' && 'address' in source
    ? source.address
    : `attachment://${name}`;
}

function bytesOf(source: string | Buffer): Buffer {
  if (typeof source !== 'string') return source;
  const bytes = assets.get(source) ?? readFileSync(packagePath(`assets/${source}`));
  assets.set(source, bytes);
  return bytes;
}
