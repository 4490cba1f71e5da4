import { pictureType } from '../../picture-type.ts';
import { Unreadable } from '../report.ts';
import { TEXT } from '../text/index.ts';

// Matched against the first bytes, read as Latin-1.
/* oxlint-disable no-control-regex */
const SIGNATURES = [
  [/^\xd0\xcf\x11\xe0/, 'isOldOffice'],
  [/^%PDF-/, 'isPdf'],
  [/^\{\\rtf/, 'isRichText'],
  [/^(BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp(hei|avif|mif))/s, 'isPicture'],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ)/, 'isArchive'],
] as const;
/* oxlint-enable no-control-regex */

const MARKUP = /^\s*<(\?xml|!doctype html>\s*<|!doctype html public|html( \w|>\s*<))/i;
const ARCHIVES = [
  [/^word\//, 'isWord'],
  [/^ppt\//, 'isPowerPoint'],
  [/^content\.xml$/, 'isOpenDocument'],
  [/^xl\/workbook\.bin$/, 'isBinaryWorkbook'],
  [/\.iwa$/, 'isNumbers'],
  [/^collection\.anki2/, 'isAnkiPackage'],
] as const;

/** Stops at a kind of file that people try and that we don't read, with the way to convert it. */
export function refuseBySignature(bytes: Uint8Array): void {
  const start = Buffer.from(bytes.subarray(0, 16)).toString('latin1');
  const match = SIGNATURES.find(([signature]) => signature.test(start));
  const kind = pictureType(bytes) ? 'isPicture' : match?.[1];
  if (kind !== undefined) throw new Unreadable(TEXT.say(kind));
}

/** Many documents are zips. A zip inside a zip is not opened. */
export function refuseArchive(names: readonly string[], isInside: boolean): void {
  const match = ARCHIVES.find(([part]) => names.some((name) => part.test(name)));
  if (match || isInside) throw new Unreadable(TEXT.say(match?.[1] ?? 'isArchive'));
}

export function refuseByText(start: string): void {
  if (/\0.*\0/s.test(start)) throw new Unreadable(TEXT.say('isNotText'));
  if (MARKUP.test(start)) throw new Unreadable(TEXT.say('isWebPage'));
}
