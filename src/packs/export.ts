import type { Download } from '../engine/screen.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { longCsvOf } from '../text/csv.ts';
import type { Language } from '../text/language.ts';
import { idOf } from './edition.ts';
import type { OpenPack, PackLibrary } from './library.ts';
import { packTable } from './pack-table.ts';
import { type EXPORT_FORMATS, PACK_LIMITS } from './pack.ts';
import { isAddress } from './records.ts';
import { packTitle } from './title.ts';
import { joinPack, packLine } from './write-pack.ts';

// For what a file holds besides its questions, such as headings and the credit.
const MARGIN = 16 * 1024;

/** One file of an export. A pack too large to import as one file comes in several. */
export interface ExportPart {
  readonly format: (typeof EXPORT_FORMATS)[number];
  /** From 1. */
  readonly part: number;
  /** The position of its first question. */
  readonly from: number;
}

export interface Exported {
  readonly download: Download;
  readonly next: ExportPart | undefined;
  readonly picturesLeftOut: number;
}

export async function exportPack(
  library: PackLibrary,
  source: OpenPack,
  { format, part, from }: ExportPart,
  language: Language,
): Promise<Exported> {
  const questions: PackQuestion[] = [];
  const jsons: string[] = [];
  let room = PACK_LIMITS.bytes - MARGIN;
  let next: ExportPart | undefined;
  let picturesLeftOut = 0;
  for await (const { position, question } of library.questions(source, language)) {
    if (position < from) continue;
    const { image } = question;
    const isLeftOut = format === 'csv' && image !== undefined && !isAddress(image);
    const address = image && !isLeftOut ? await library.addressOf(source, image) : undefined;
    const written = { ...question, id: idFor(format, question), image: address };
    const json = packLine(written);
    room -= Buffer.byteLength(`${json},\n`);
    if (room < 0) {
      next = { format, part: part + 1, from: position };
      break;
    }
    questions.push(written);
    jsons.push(json);
    picturesLeftOut += Number(isLeftOut);
  }
  const { credit } = source.pack;
  const name = packTitle(source.pack, language);
  const text =
    format === 'csv'
      ? await longCsvOf(packTable(questions, credit, language), language)
      : joinPack(jsons, credit);
  const numbered = next || part > 1 ? `${name} ${part}` : name;
  const download = { name: `${fileName(numbered)}.${format}`, bytes: Buffer.from(text) };
  return { download, next, picturesLeftOut };
}

/** A sheet is for rewording, so each row has its id. In JSON, one that follows from the words is left out. */
function idFor(format: ExportPart['format'], question: PackQuestion): string | undefined {
  if (format === 'csv') return question.id ?? idOf(question);
  return question.id && question.id !== idOf({ ...question, id: undefined })
    ? question.id
    : undefined;
}

function fileName(name: string): string {
  return name.match(/[\p{L}\p{M}\p{N}_-]+/gu)?.join('-') ?? name;
}
