import type { Button, Field, Screen } from '../../../engine/screen.ts';
import { formatOf, type PackQuestion } from '../../../questions/trivia/pack-question.ts';
import { RUNGS } from '../../../questions/trivia/questions.ts';
import type { Language } from '../../../text/language.ts';
import { clip, lines, literal, paragraphs } from '../../../text/markdown.ts';
import { CANCEL } from '../../controls.ts';
import { questionText } from '../../question-text.ts';
import { describeColumns, describeDoubt } from '../describe.ts';
import type { Preview } from '../imports.ts';
import type { TableReading } from '../read-table.ts';
import { columnMenus } from './column-menus.ts';
import {
  SAVE,
  SET_ANSWERING,
  SET_COUNTING,
  SET_HEADER,
  SHOW_COLUMNS,
  SHOW_EXTRAS,
  SHOW_PREVIEW,
} from './controls.ts';
import { TEXT } from './text/index.ts';

const FIELD_LIMIT = 1024;
const TEXT_LIMIT = 4096;
// What the title and the footer leave of an embed's 6,000 characters.
const EMBED_ROOM = 5800;
const MOST_TABLES_SHOWN = 3;
const MOST_WARNINGS = 6;
// Where `Cancel` finds no room, `Done` leads to it.
const BUTTONS_IN_A_ROW = 5;

/** Whether there is more to do with a reading than to say why it failed. */
export function isWorthHolding({ outcome }: Preview): boolean {
  return 'unsaved' in outcome || outcome.tables.some(canChange);
}

/** A table that could not be worked out opens at its menus. */
export function firstScreen(preview: Preview): Screen {
  const { outcome } = preview;
  const unclear = outcome.tables.findIndex(
    (table) =>
      canChange(table) &&
      ('problem' in outcome ||
        table.doubts.includes('question') ||
        table.doubts.includes('answer')),
  );
  return unclear < 0 ? previewScreen(preview) : columnsScreen(preview, unclear);
}

export function previewScreen(preview: Preview): Screen {
  const { id: previewId, outcome, upload } = preview;
  const words = TEXT(upload.language);
  const panel = { ...panelOf(preview, outcome.tables), download: skippedFile(preview) };
  if (!isWorthHolding(preview)) return { ...panel, title: words.cannotImport, footer: undefined };

  const doubted = outcome.tables.findIndex(({ doubts }) => doubts.length > 0);
  const route = SHOW_COLUMNS.route({ previewId, table: Math.max(0, doubted) });
  const changing = outcome.tables.some(canChange) ? [{ label: words.changeColumns, route }] : [];
  const cancel = { label: words.cancel, route: CANCEL.route({ previewId }) };
  const rows = [
    [...saving(preview), ...otherCounting(preview), ...otherAnswering(preview)],
    [...changing, cancel],
  ];
  return { ...panel, rows: rows.filter((row) => row.length > 0) };
}

export function columnsScreen(preview: Preview, at: number, areExtras = false): Screen {
  const { id: previewId, outcome, upload } = preview;
  const words = TEXT(upload.language);
  const table = outcome.tables[at];
  if (table === undefined || !canChange(table)) return previewScreen(preview);
  const place = { previewId, table: at };
  const header = {
    label: table.hasHeader ? words.firstRowIsQuestion : words.firstRowIsHeader,
    route: SET_HEADER.route({ ...place, hasHeader: !table.hasHeader }),
  };
  const next = SHOW_COLUMNS.route({ previewId, table: (at + 1) % outcome.tables.length });
  const buttons: Button[] = [
    ...saving(preview),
    { label: words.done, route: SHOW_PREVIEW.route({ previewId }) },
    {
      label: areExtras ? words.mainColumns : words.moreColumns,
      route: (areExtras ? SHOW_COLUMNS : SHOW_EXTRAS).route(place),
    },
    ...(table.kind === 'grid' && !areExtras ? [header] : []),
    ...(outcome.tables.length > 1 ? [{ label: words.nextTable, route: next }] : []),
    { label: words.cancel, route: CANCEL.route({ previewId }) },
  ];
  return {
    ...panelOf(preview, [table]),
    footer: words.pickColumns,
    download: skippedFile(preview),
    rows: [
      ...columnMenus(place, table, areExtras, upload.language),
      buttons.slice(0, BUTTONS_IN_A_ROW),
    ],
  };
}

function canChange({ kind, columns }: TableReading): boolean {
  return kind !== 'marked' && columns.length > 0;
}

function saving({ id, outcome, upload }: Preview): Button[] {
  if ('problem' in outcome) return [];
  const route = SAVE.route({ previewId: id, edition: outcome.unsaved.edition });
  return [{ label: TEXT(upload.language).save, style: 'main', route }];
}

/** It stays once pressed, so that the two readings can be compared. */
function otherCounting({ id, outcome: { tables }, upload }: Preview): Button[] {
  const doubted = tables.findIndex(({ doubts }) => doubts.includes('counting'));
  const table =
    doubted >= 0
      ? doubted
      : tables.findIndex((_, at) => upload.changes?.[at]?.key?.startsWith('from'));
  if (table < 0) return [];
  const other = tables[table]?.key === 'from0' ? 1 : 0;
  const route = SET_COUNTING.route({ previewId: id, table, key: `from${other}` });
  return [{ label: TEXT(upload.language).countFrom(other), route }];
}

function otherAnswering({ id, outcome: { otherAnswering: answering }, upload }: Preview): Button[] {
  if (answering === undefined) return [];
  const route = SET_ANSWERING.route({ previewId: id, answering });
  return [{ label: TEXT(upload.language).answerings[answering], route }];
}

function panelOf(preview: Preview, described: readonly TableReading[]): Screen {
  const { name, old, comparison, outcome, upload, warning } = preview;
  const { language } = upload;
  const words = TEXT(language);
  const few = (mark: string, most: number, sentences: readonly string[]): string =>
    lines(...sentences.slice(0, most).map((each) => `${mark} ${literal(clip(each, 350))}`));
  const doubts = outcome.tables.flatMap((table) =>
    table.doubts.map((doubt) => describeDoubt(table, doubt, language)),
  );
  const warnings = few('⚠️', MOST_WARNINGS, [
    ...(warning ? [warning] : []),
    ...outcome.warnings,
    ...doubts,
  ]);
  const readings = described.filter(canChange).map((table) => describeColumns(table, language));
  const columns = few('-#', MOST_TABLES_SHOWN, readings);
  const common = { title: words.previewTitle, footer: words.notStoredYet };
  if ('problem' in outcome) {
    const text = paragraphs(warnings, literal(clip(outcome.problem, 700)), columns);
    return {
      ...common,
      tone: 'wrong',
      text: wholeLines(text, TEXT_LIMIT),
      fields: skippedField(preview),
    };
  }

  const { format, length, ladderLength, notes, samples, credit } = outcome.unsaved;
  const text = paragraphs(
    warnings,
    old &&
      lines(
        words.willReplace(old.length),
        comparison && words.compared(comparison.added, comparison.changed, comparison.gone),
        comparison?.hasEdits && words.editsLost,
      ),
    lines(
      `**${literal(name)}** · ${words.questions(length)}`,
      `-# ${words.format(literal(format))}`,
      credit && `-# ${words.credit(literal(clip(credit, 300)))}`,
      columns,
      few('-#', notes.length, notes),
      ladderLength < RUNGS && `-# ${words.shortOfMillioneh(RUNGS - ladderLength)}`,
    ),
  );
  const fields = [
    ...samples.map((sample) => sampleField(sample, language)),
    ...skippedField(preview),
  ];
  const room = fields.reduce(
    (left, { name, value }) => left - name.length - value.length,
    EMBED_ROOM,
  );
  return {
    ...common,
    // On a phone, the top is out of sight of the buttons.
    ...((old || warnings) && { footer: words.heedWarning }),
    tone: old || warnings ? 'prize' : 'plain',
    text: wholeLines(text, Math.min(room, TEXT_LIMIT)),
    fields,
  };
}

function sampleField(sample: PackQuestion, language: Language): Field {
  const words = TEXT(language);
  const kind = words.samples[sample.borrowed ? 'borrowed' : formatOf(sample)];
  return {
    name: sample.image ? words.withPicture(kind) : kind,
    value: questionText(sample, 120, 35),
  };
}

/** As many rows as fit. */
function skippedField(preview: Preview): Field[] {
  const { skipped, skippedCount } = preview.outcome;
  if (skippedCount === 0) return [];
  const words = TEXT(preview.upload.language);
  const start = literal(skipped.slice(0, FIELD_LIMIT + 1));
  const value =
    start.length <= FIELD_LIMIT
      ? start
      : lines(wholeLines(start, FIELD_LIMIT - 60), words.skippedAttached);
  return [{ name: words.skipped(skippedCount), value }];
}

function skippedFile({ upload, outcome: { skipped } }: Preview): Screen['download'] {
  if (literal(skipped.slice(0, FIELD_LIMIT + 1)).length <= FIELD_LIMIT) return undefined;
  return { name: TEXT(upload.language).skippedFile, bytes: Buffer.from(skipped) };
}

function wholeLines(text: string, limit: number): string {
  return text.length <= limit ? text : text.slice(0, Math.max(0, text.lastIndexOf('\n', limit)));
}
