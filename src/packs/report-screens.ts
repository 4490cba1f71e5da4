import type { Route } from '../engine/control.ts';
import type { Button, Screen } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';
import { boldPackText, isolated, lines } from '../text/markdown.ts';
import { REPORT_PAGE, SETTLE } from './controls.ts';
import { editButton } from './edit-screens.ts';
import { keyPanel } from './key-panel.ts';
import { type Found, imageOf } from './library.ts';
import { questionPicture } from './question-text.ts';
import type { Decision, Report } from './reports.ts';
import { TEXT } from './text/index.ts';
import { packTitle } from './title.ts';

/** Quotes the question without its choices, since a player may not have been told the answer. */
export function thanksScreen(found: Found | undefined, language: Language): Screen {
  if (!found) return { tone: 'quiet', text: TEXT(language).reportedUnquoted };
  const { question, ...source } = found;
  return {
    tone: 'quiet',
    text: lines(TEXT(language).reported, boldPackText(question.question).trim()),
    picture: questionPicture(imageOf(source, question), language),
  };
}

export function noReportsScreen(language: Language): Screen {
  return { title: TEXT(language).reportsTitle, tone: 'quiet', text: TEXT(language).noReports };
}

export interface ReportPage {
  readonly report: Report;
  readonly page: number;
  readonly pages: number;
  /** Absent if its pack no longer has it. */
  readonly found: Found | undefined;
}

export function reportScreen(shown: ReportPage, language: Language): Screen {
  const words = TEXT(language);
  const { report, page, pages, found } = shown;
  const panel = found ? keyPanel(found, language) : { text: words.questionGone, fields: [] };
  const status = report.isCleared ? words.isClearedAndOff : report.isOff ? words.isOff : words.isOn;
  // The pages go round, since a report that is settled moves to the end.
  const turning = [
    { label: words.previous, route: REPORT_PAGE.route({ page: page - 1 }) },
    { label: words.next, route: REPORT_PAGE.route({ page: page + 1 }) },
  ];
  return {
    ...panel,
    title: words.reportTitle(page + 1, pages),
    tone: report.isOff ? 'quiet' : 'plain',
    fields: [...panel.fields, { name: words.inThisServer, value: status }],
    footer: found && words.packFooter(isolated(packTitle(found.pack, language))),
    rows: [decisions(shown, language), ...(pages > 1 ? [turning] : [])],
  };
}

function decisions({ report, page, found }: ReportPage, language: Language): Button[] {
  const words = TEXT(language);
  const settle = (decision: Decision): Route => SETTLE.route({ ...report, page, decision });
  return [
    report.isOff
      ? { label: words.switchOn, style: 'right', route: settle('on') }
      : { label: words.switchOff, style: 'wrong', route: settle('off') },
    ...(found && !found.pack.isBuiltIn ? [editButton(report, language)] : []),
    ...(report.isCleared ? [] : [{ label: words.clearReport, route: settle('dismiss') }]),
  ];
}
