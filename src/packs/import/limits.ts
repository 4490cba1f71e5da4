import { PACK_LIMITS } from '../pack.ts';

export const MEGABYTE = 1024 * 1024;

/** Bounds on the work that one file can cause. */
export const READING_LIMITS = {
  /** Rows, usable or not: a full pack may have as many again that are skipped. */
  rows: 2 * PACK_LIMITS.questions,
  /** Also bounds the text that a file reaches by repeating a shared string or an alias. */
  unzippedBytes: 40 * MEGABYTE,
  sheets: 100,
  columns: 100,
  /** Values in a JSON or YAML file, or lines in a text one. */
  values: 500_000,
  nesting: 20,
  aliases: 1000,
  categoryLength: 100,
  addressLength: 2000,
  pictureBytes: MEGABYTE,
  /** A zip's pictures, each counted for every question that shows it. */
  albumBytes: 10 * MEGABYTE,
  zippedFiles: 1000,
  /** The longest answer that is typed, unless the file or the admin says otherwise. */
  typedLength: 40,
} as const;
