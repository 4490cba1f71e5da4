import { TextInputStyle } from 'discord.js';
import { InputError } from './api-error.ts';
import { lengthOf } from './fields.ts';
import { TEXT } from './text/index.ts';
import type { CheckboxGroup, Modal, TextInput } from './wire.ts';

/** What is typed in a box, or the values that are ticked in a checkbox group. */
export type Filling = string | readonly string[];

/** A form's components as Discord sends them back. Its text comes with nothing but its type. */
export function filledIn(
  { components }: Modal,
  values: Filling | Readonly<Record<string, Filling>>,
): object[] {
  const first = components.find((item) => 'component' in item);
  return components.map((item) => {
    if ('content' in item) return { type: item.type };
    const { label, component } = item;
    const { type, custom_id } = component;
    const given = isFilling(values) ? (item === first ? values : undefined) : values[custom_id];
    const filling =
      'options' in component
        ? { values: checkedTicks(label, component, given) }
        : { value: checkedText(label, component, String(given ?? component.value ?? '')) };
    return { type: item.type, component: { type, custom_id, ...filling } };
  });
}

function isFilling(values: unknown): values is Filling {
  return typeof values === 'string' || Array.isArray(values);
}

function checkedText(label: string, box: TextInput, value: string): string {
  const { required = true, min_length: min = 0, max_length: max = 4000 } = box;
  if (value === '' && required) throw new InputError(TEXT.say('emptyBox', label));
  if (box.style === TextInputStyle.Short && value.includes('\n')) {
    throw new InputError(TEXT.say('severalLines', label));
  }
  if (value !== '' && (lengthOf(value) < min || lengthOf(value) > max)) {
    throw new InputError(TEXT.say('wrongBoxLength', label, min, max));
  }
  return value;
}

function checkedTicks(label: string, group: CheckboxGroup, given: Filling | undefined): string[] {
  const { options, required = true, min_values: min = 1, max_values: max = options.length } = group;
  const ticked = [given ?? options.flatMap((each) => (each.default ? each.value : []))].flat();
  if (ticked.length === 0) {
    if (required) throw new InputError(TEXT.say('emptyBox', label));
    return ticked;
  }
  const offered = options.filter(({ value }) => ticked.includes(value));
  if (offered.length < Math.max(min, ticked.length) || ticked.length > max)
    throw new InputError(TEXT.say('wrongTicks', label, min, max));
  return ticked;
}
