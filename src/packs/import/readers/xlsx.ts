import { share } from '../cells.ts';
import { findHeader, tablesIn } from '../columns/header.ts';
import { isKahoot } from '../columns/headings.ts';
import { type ReadingReport, Unreadable } from '../report.ts';
import { type Contents, filledCells } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { type Sheet, visibleSheets } from './workbook.ts';
import type { Zip } from './zip.ts';

export function readXlsx(zip: Zip, path: string, report: ReadingReport): Contents {
  const sheets = visibleSheets(zip, path, report).filter(({ rows }) => rows.length > 0);

  // Beside a real table, a sheet of two columns is more likely notes or scores than questions.
  const withColumns = (least: number): Sheet[] =>
    sheets.filter(({ rows }) => share(rows, (row) => filledCells(row) >= least) >= 0.6);
  const headed = sheets.filter(({ rows }) => findHeader(rows));
  const read = [headed, withColumns(3), withColumns(2)].find((some) => some.length > 0);
  if (read === undefined) throw new Unreadable(TEXT.say('emptyWorkbook'));

  const names = (some: readonly Sheet[]): string[] => some.map(({ name }) => name);
  const unread = sheets.filter((sheet) => !read.includes(sheet));
  if (read.length > 1) report.note(TEXT.say('sheetsRead', names(read)));
  if (unread.length > 0) report.note(TEXT.say('sheetsUnread', names(unread)));
  const tables = read.flatMap(({ name: sheet, rows }) =>
    tablesIn(sheets.length === 1 ? rows : rows.map((row) => ({ ...row, sheet })), report),
  );
  if (tables.every(({ header }) => isKahoot(header))) return { format: 'kahootWorkbook', tables };
  if (zip.paths.some((name) => name.startsWith('xl/media/')))
    report.warn(TEXT.say('workbookPictures'));
  return { format: 'xlsx', tables };
}
