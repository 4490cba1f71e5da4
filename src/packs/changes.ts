import type { Screen } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';
import { lines } from '../text/markdown.ts';
import type { QuestionChange } from './matching.ts';

/** The questions of one pack that an edit or an import has changed, and saved. */
export interface PackChanges {
  readonly scope: string;
  readonly pack: string;
  readonly by: 'edit' | 'import';
  /** In their answers, their wording, or any other part. An import may have none. */
  readonly questions: readonly QuestionChange[];
  /** That of the reply. */
  readonly language: Language;
}

/** What a feature adds to the private reply: a line, or a question with its buttons. */
export type Remark = Pick<Screen, 'line' | 'morePanels' | 'rows'>;

export function withRemarks(screen: Screen, remarks: readonly Remark[]): Screen {
  const all = [screen, ...remarks];
  return {
    ...screen,
    line: lines(...all.map(({ line }) => line)) || undefined,
    morePanels: all.flatMap(({ morePanels = [] }) => morePanels),
    rows: all.flatMap(({ rows = [] }) => rows),
  };
}
