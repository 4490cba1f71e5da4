import type { Route } from '../engine/control.ts';
import type { Request } from '../sessions/request.ts';
import { TEXT } from './text/index.ts';

/**
 * A private question, whose `Y` goes to `yes`, and whose `N` to `no`. `verb` says what `Y` does, and
 * `otherwise` what `N` does, where that is more than to cancel.
 */
export function askFirst(
  request: Request,
  question: string,
  yes: Route,
  no: Route,
  verb?: string,
  otherwise?: string,
): Promise<unknown> {
  const words = TEXT(request.language);
  const buttons = [
    { label: verb ? `${words.no} · ${otherwise ?? words.cancel}` : words.no, route: no },
    { label: verb ? `${words.yes} · ${verb}` : words.yes, style: 'wrong', route: yes },
  ] as const;
  return request.reply(
    { text: question, tone: 'wrong', rows: [verb ? buttons : buttons.toReversed()] },
    true,
  );
}

/** Puts a last word in place of the private message that was pressed. */
export function conclude(request: Request, text: string): Promise<unknown> {
  return request.update({ text, tone: 'quiet' });
}

export function cancel(request: Request): Promise<unknown> {
  return conclude(request, TEXT(request.language).cancelled);
}
