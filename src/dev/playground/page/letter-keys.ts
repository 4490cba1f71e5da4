import { useEffect } from 'preact/hooks';
import { focusMessageBox, isInView, messageBox } from './focus.ts';

/** A letter waits this long before it presses, in case it is only the start of a word. */
const WORD_PAUSE_MS = 450;

interface Waiting {
  readonly letter: string;
  readonly button: HTMLButtonElement;
  readonly timer: number;
}

let waiting: Waiting | undefined;

/** The key for a button labelled with one capital letter, or like `A. 27` or `Y · Erase`. */
export function letterOf(label: string | undefined): string | undefined {
  return /^([A-Z])(\.| ·|$)/.exec(label ?? '')?.[1];
}

/** A letter alone presses its button. Any other typing goes to the message box. */
export function useLetterKeys(): void {
  useEffect(() => {
    document.addEventListener('keydown', onKeyAfterLetter, true);
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('keydown', onKeyAfterLetter, true);
      document.removeEventListener('keydown', onKey);
    };
  }, []);
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (!(target instanceof Element) || document.querySelector('dialog[open]')) return;
  if (!/^[\p{L}/]$/u.test(key)) return;
  const isMidWord = document.activeElement === messageBox() && messageBox()?.value !== '';
  const button = isMidWord ? undefined : buttonFor(key, target);
  if (!button) return focusMessageBox();
  event.preventDefault();
  if (event.repeat) return;
  button.toggleAttribute('data-waiting', true);
  waiting = { letter: key, button, timer: setTimeout(press, WORD_PAUSE_MS) };
}

/** Enter presses at once. More typing shows that it was a word, and any other key calls it off. */
function onKeyAfterLetter(event: KeyboardEvent): void {
  if (!waiting || event.repeat || event.key === 'Shift') return;
  if (event.key === 'Enter') {
    event.preventDefault();
    event.stopPropagation();
    return press();
  }
  const { letter } = waiting;
  stopWaiting();
  const box = messageBox();
  if (event.key.length > 1 || !box) return;
  box.focus();
  box.value += letter;
  box.dispatchEvent(new Event('input'));
}

function press(): void {
  const button = waiting?.button;
  stopWaiting();
  if (button?.isConnected) button.click();
}

function stopWaiting(): void {
  clearTimeout(waiting?.timer);
  waiting?.button.removeAttribute('data-waiting');
  waiting = undefined;
}

/**
 * Of that letter's buttons that are on screen: the focused message's, or else the newest. If that
 * one takes no key there is none, since the key was not meant for any other.
 */
function buttonFor(letter: string, focused: Element): HTMLButtonElement | undefined {
  const selector = `.message:has([data-letter]:enabled) [data-letter="${letter.toUpperCase()}"]`;
  const buttons = [...document.querySelectorAll<HTMLButtonElement>(selector)].filter(isInView);
  const meant =
    buttons.find((button) => button.closest('.message')?.contains(focused)) ?? buttons.at(-1);
  return meant?.hasAttribute('aria-keyshortcuts') ? meant : undefined;
}
