import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CheckboxGroup, Label, TextInput } from '../../stand-in/wire.ts';
import type { OpenForm } from '../protocol.ts';
import type { Act } from './connection.ts';
import { messageElement, restFocus } from './focus.ts';
import { WORDS } from './language.ts';
import { Markdown } from './markdown.tsx';

const PARAGRAPH_STYLE = 2;

interface Props {
  readonly form: OpenForm;
  readonly act: Act;
  readonly onClose: () => void;
}

/** As on Discord, the bot hears nothing of a form that is closed unsent. */
export function Form({ form, act, onClose }: Props): VNode {
  const { modal, sourceId } = form;
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const submit = async (fields: HTMLFormElement): Promise<void> => {
    const boxes = [...fields.querySelectorAll<HTMLInputElement>('input, textarea')];
    const ticked = (group: string): string[] =>
      boxes.filter(({ name, checked }) => name === group && checked).map(({ value }) => value);
    const values = Object.fromEntries(
      boxes.map(({ name, type, value }) => [name, type === 'checkbox' ? ticked(name) : value]),
    );
    setBusy(true);
    const reply = await act({ kind: 'submit', form, values });
    setBusy(false);
    setProblem(reply.problem);
    if (!reply.problem) dialog.current?.close();
  };

  const closed = (): void => {
    const focused = document.activeElement;
    // The control that opened the form may have gone, or been disabled, in the meantime.
    const isLost =
      !focused?.matches('.app :enabled, .message') || dialog.current?.contains(focused);
    if (isLost) {
      const source = messageElement(sourceId);
      if (source) source.focus({ preventScroll: true });
      else restFocus();
    } else if (focused instanceof HTMLInputElement) {
      // Chromium hands focus back to a text box without its caret, and typing then goes nowhere.
      focused.blur();
      focused.focus();
    }
    onClose();
  };

  return (
    <dialog ref={dialog} class="form" aria-labelledby="form-title" onClose={closed}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void submit(event.currentTarget);
        }}
      >
        <h2 id="form-title">
          <img src="/icon.png" alt="" />
          {modal.title}
        </h2>
        {modal.components.map((item) =>
          'content' in item ? (
            <div class="markdown">
              <Markdown source={item.content} />
            </div>
          ) : 'options' in item.component ? (
            <Checkboxes {...item} component={item.component} />
          ) : (
            <TextBox {...item} component={item.component} />
          ),
        )}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="row">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {WORDS.cancel}
          </button>
          <button class="button primary" aria-busy={busy}>
            {WORDS.submit}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function Checkboxes({
  label,
  description,
  component,
}: Label & { component: CheckboxGroup }): VNode {
  return (
    <fieldset>
      <legend>
        <strong>{label}</strong>
      </legend>
      {description && <small>{description}</small>}
      {component.options.map((option) => (
        <label>
          <input
            type="checkbox"
            name={component.custom_id}
            value={option.value}
            defaultChecked={option.default}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}

function TextBox({ label, description, component }: Label & { component: TextInput }): VNode {
  const shared = {
    name: component.custom_id,
    defaultValue: component.value,
    placeholder: component.placeholder,
    required: component.required ?? true,
    minLength: component.min_length,
    maxLength: component.max_length ?? 4000,
    autocomplete: 'off',
  };
  return (
    <label>
      <span>
        <strong>{label}</strong> {!shared.required && <small>{WORDS.optional}</small>}
      </span>
      {description && <small>{description}</small>}
      {component.style === PARAGRAPH_STYLE ? (
        <textarea rows={4} {...shared} />
      ) : (
        <input {...shared} />
      )}
    </label>
  );
}
