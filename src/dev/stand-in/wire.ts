// The part of Discord's API (v10) that the stand-in speaks. The playground's page bundles this
// file, so it imports nothing.

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;

export const CallbackType = {
  reply: 4,
  deferReply: 5,
  deferUpdate: 6,
  update: 7,
  choices: 8,
  modal: 9,
} as const;

export const ComponentType = {
  row: 1,
  button: 2,
  select: 3,
  textInput: 4,
  textDisplay: 10,
  label: 18,
  checkboxGroup: 22,
} as const;

export const ButtonStyle = { primary: 1, secondary: 2, success: 3, danger: 4, link: 5 } as const;

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

export const MessageFlag = { ephemeral: 64, loading: 128, componentsV2: 32768 } as const;

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export interface User {
  readonly id: string;
  readonly username: string;
  readonly global_name: string | null;
  readonly discriminator: string;
  readonly avatar: null;
  readonly bot?: boolean;
}

export interface Picture {
  readonly url: string;
  /** The alt text. */
  readonly description?: string;
  readonly width?: number;
  readonly height?: number;
}

export interface EmbedField {
  readonly name: string;
  readonly value: string;
  readonly inline?: boolean;
}

export interface Embed {
  readonly title?: string;
  readonly url?: string;
  readonly description?: string;
  readonly color?: number;
  readonly timestamp?: string;
  readonly author?: { readonly name: string; readonly icon_url?: string };
  readonly footer?: { readonly text: string; readonly icon_url?: string };
  readonly fields?: readonly EmbedField[];
  readonly thumbnail?: Picture;
  readonly image?: Picture;
}

export interface SelectOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly emoji?: { readonly name?: string };
  readonly default?: boolean;
}

/** A button or a string select. */
export interface Control {
  readonly type: number;
  readonly custom_id?: string;
  readonly disabled?: boolean;
  readonly style?: number;
  readonly label?: string;
  readonly emoji?: { readonly name?: string };
  readonly url?: string;
  readonly placeholder?: string;
  readonly options?: readonly SelectOption[];
  readonly min_values?: number;
  readonly max_values?: number;
}

export interface Row {
  readonly type: number;
  readonly components: readonly Control[];
}

export interface Attachment extends Picture {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly content_type: string;
  readonly proxy_url: string;
}

export interface Message {
  readonly id: string;
  readonly channel_id: string;
  readonly type: number;
  readonly author: User;
  readonly application_id?: string;
  readonly webhook_id?: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  /** As on Discord, this leaves out the files that an embed shows. */
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly timestamp: string;
  readonly edited_timestamp: string | null;
  /** Absent from a post that the bot made with its own token. */
  readonly interaction_metadata?: InteractionMetadata;
}

/** Who caused a message, and with which command if it was one. */
export interface InteractionMetadata {
  readonly id: string;
  readonly type: number;
  readonly user: User;
  readonly name?: string;
  readonly authorizing_integration_owners: Readonly<Record<string, string>>;
}

export interface TextInput {
  readonly type: number;
  readonly custom_id: string;
  /** 1 for a line, 2 for a paragraph. */
  readonly style: number;
  readonly required?: boolean;
  readonly min_length?: number;
  readonly max_length?: number;
  readonly value?: string;
  readonly placeholder?: string;
}

export interface CheckboxGroup {
  readonly type: number;
  readonly custom_id: string;
  readonly options: readonly SelectOption[];
  readonly required?: boolean;
  readonly min_values?: number;
  readonly max_values?: number;
}

export interface TextDisplay {
  readonly type: number;
  /** Markdown. */
  readonly content: string;
}

export interface Label {
  readonly type: number;
  readonly label: string;
  readonly description?: string;
  readonly component: TextInput | CheckboxGroup;
}

export interface Modal {
  readonly custom_id: string;
  readonly title: string;
  readonly components: readonly (Label | TextDisplay)[];
}

/** A text in other languages, by Discord's name for each. */
export type Localizations = Readonly<Record<string, string | null | undefined>> | null;

export interface Choice {
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly value: string | number;
}

export interface CommandOption {
  readonly type: number;
  readonly name: string;
  readonly description: string;
  readonly description_localizations?: Localizations;
  readonly channel_types?: readonly number[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly Choice[];
  readonly options?: readonly CommandOption[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
}

export interface Command {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly description_localizations?: Localizations;
  readonly options?: readonly CommandOption[];
  readonly contexts?: readonly number[] | null;
  readonly integration_types?: readonly number[] | null;
  readonly default_member_permissions?: string | null;
  readonly guild_id?: string;
}

/** An option as a user filled it in, or a subcommand holding such options. */
export interface GivenOption {
  readonly type: number;
  readonly name: string;
  readonly value?: string | number | boolean;
  readonly focused?: boolean;
  readonly options?: readonly GivenOption[];
}
