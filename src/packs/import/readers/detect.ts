import { isBlank, share } from '../cells.ts';
import { READING_LIMITS } from '../limits.ts';
import { checkLimit, type ReadingReport, Unreadable } from '../report.ts';
import type { Contents } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { looksLikeAnki, readAnki } from './anki.ts';
import { unpacked } from './archive.ts';
import { withoutRowQuotes } from './csv.ts';
import { decodeUpload } from './decode-upload.ts';
import { refuseArchive, refuseBySignature, refuseByText } from './foreign.ts';
import { giftSigns, readGift } from './gift.ts';
import { looksLikeJson, readJson } from './json.ts';
import { looksLikeMoodleXml, readMoodleXml } from './moodle-xml.ts';
import { readSeparated, separatorByHeader, separatorByShape, splitShare } from './separated.ts';
import { readTyped, typedSigns } from './typed/index.ts';
import { readXlsx } from './xlsx.ts';
import { looksLikeYaml, readYaml, YAML_RECORD } from './yaml.ts';
import { Zip } from './zip.ts';

// Commas come last, since they also turn up inside the text of a file with another separator.
const SEPARATORS = ['\t', ';', '|', ','];
// A format shows itself early, so only this much is tried every way.
const START_LENGTH = 32 * 1024;
// A word processor's lists have a tab after each letter.
const TABBED_CHOICES = /^\W{0,4}a[.)]\t.*\n+\W{0,4}b[.)]\t/im;

/** Turns a file of any format into tables. */
export function readAnyFormat(
  bytes: Uint8Array,
  report: ReadingReport,
  isUnzipped = false,
): Contents {
  refuseBySignature(bytes);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
  if (!isZip) return readText(decodeUpload(bytes), report);
  const zip = new Zip(bytes);
  const workbook = zip.paths.find((name) => /^xl\/workbook\d*\.xml$/.test(name));
  if (workbook !== undefined) return readXlsx(zip, workbook, report);
  refuseArchive(zip.paths, isUnzipped);
  const { quiz, album } = unpacked(zip);
  return { ...readAnyFormat(quiz, report, true), album };
}

function readText(decoded: string, report: ReadingReport): Contents {
  const whole = withoutFence(decoded.replace(/\r\n?/g, '\n').replace(/^\ufeff+/, ''));
  if (isBlank(whole)) throw new Unreadable(TEXT.say('emptyFile'));
  // Excel's way to name the separator. Its line stays, empty, so that the others keep their numbers.
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t ]*(?=\n)/i.exec(whole) ?? [];
  const text = withoutRowQuotes(whole.slice(declaration.length));
  const separators = declared === undefined ? SEPARATORS : [declared];
  const start = text.slice(0, START_LENGTH);
  if (looksLikeMoodleXml(start)) return readMoodleXml(text);
  refuseByText(start);

  if (looksLikeJson(start)) return readJson(text);
  if (looksLikeAnki(start)) return readAnki(text);
  const headed = separatorByHeader(start, separators);
  // A table under a quiz in Markdown holds only its answers.
  if (headed !== undefined && headed !== '|') return readSeparated(text, headed, report);
  const tabbed = splitShare(start, '\t');
  // Quizlet may also put all of its cards on one line, with a semicolon after each.
  const isOneLine = !text.trim().includes('\n') && text.split(';', 3).length > 2;
  const cards = isOneLine ? text.replaceAll(';', '\n') : text;
  const separator =
    tabbed >= 0.4 ? '\t' : separatorByShape(cards.slice(0, START_LENGTH), separators);
  const isTabbed = tabbed >= 0.8 && !TABBED_CHOICES.test(start);
  const signs = typedSigns(isTabbed || YAML_RECORD.test(start) ? [] : start.split('\n'));
  // Code in a typed quiz may have braces too, and some of GIFT passes for marked choices.
  if (!isTabbed && !headed && giftSigns(start) > signs.answered / 2) return readGift(linesOf(text));

  const isRegular = separator !== undefined && isEven(start, separator);
  // In a list of cards, "key - clé" is one more card.
  if (signs.answered > 1 / 40 && !(isRegular && signs.labelled < 1 / 12))
    return readTyped(linesOf(text), report);
  if (headed !== undefined) return readSeparated(text, headed, report);
  if (!isTabbed && looksLikeYaml(start)) return readYaml(text);
  const isTable =
    separator !== undefined && (signs.labelled < 1 / 12 || (separator.length === 1 && isRegular));
  if (isTable) return readSeparated(cards, separator, report);
  if (signs.asked > 1 / 20) return readTyped(linesOf(text), report);
  throw new Unreadable(TEXT.say('unknownFormat'));
}

/** Whether nearly every line has the separator, and not as prose has commas. */
function isEven(start: string, separator: string): boolean {
  const lines = start.split('\n').filter((line) => !isBlank(line));
  return share(lines, (line) => line.replaceAll(', ', '').includes(separator)) >= 0.8;
}

function linesOf(text: string): string[] {
  const lines = text.split('\n', READING_LIMITS.values + 1);
  checkLimit('values', lines.length);
  return lines;
}

/** Text copied from a chat comes wrapped in ``` lines. */
function withoutFence(text: string): string {
  const [opening] = /^\s*```\w*(?=\n)/.exec(text) ?? [];
  const closed = text.trimEnd();
  if (opening === undefined || !closed.endsWith('\n```')) return text;
  return opening.replace(/```\w*/, '') + closed.slice(opening.length, -'```'.length);
}
