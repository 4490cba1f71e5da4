import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ButtonStyle, ComponentType, type Control, type Message } from '../../stand-in/wire.ts';
import type { Act } from './connection.ts';
import { Icon } from './icons.tsx';
import { letterOf } from './letter-keys.ts';
import { Menu } from './menu.tsx';

const STYLE_NAMES = new Map<number | undefined, string>(
  Object.entries(ButtonStyle).map(([name, style]) => [style, name]),
);

export function Controls({ message, act }: { message: Message; act: Act }): VNode {
  const draw = (control: Control, index: number, row: readonly Control[]): VNode => {
    const target = { messageId: message.id, customId: control.custom_id ?? '' };
    if (control.type === ComponentType.select) {
      return (
        <Menu
          control={control}
          onPick={(values) => void act({ kind: 'pick', ...target, values })}
        />
      );
    }
    // A button lives on through an edit only as the same button, so focus never lands on another.
    const twins = row.slice(0, index).filter((other) => identityOf(other) === identityOf(control));
    const key = `${identityOf(control)} ${twins.length}`;
    return <Button key={key} control={control} onPress={() => act({ kind: 'press', ...target })} />;
  };
  return (
    <div class="controls">
      {message.components.map((row) => (
        <div class="row">{row.components.map(draw)}</div>
      ))}
    </div>
  );
}

function identityOf({ label, emoji }: Control): string | undefined {
  return letterOf(label) ?? label ?? emoji?.name;
}

function Button({
  control,
  onPress,
}: {
  control: Control;
  onPress: () => Promise<unknown>;
}): VNode {
  const { label, emoji, style, url, disabled = false } = control;
  const [busy, setBusy] = useState(false);
  const face = <span>{[emoji?.name, label].filter(Boolean).join(' ')}</span>;
  if (url && !disabled) {
    return (
      <a class="button" href={url} target="_blank" rel="noreferrer">
        {face}
        <Icon name="outside" />
      </a>
    );
  }
  const press = (): void => {
    setBusy(true);
    void onPress().then(() => setBusy(false));
  };
  return (
    <button
      class={`button ${STYLE_NAMES.get(style)}`}
      disabled={disabled}
      aria-busy={busy}
      data-letter={letterOf(label)}
      // A stray key must not confirm something drastic.
      aria-keyshortcuts={style === ButtonStyle.danger ? undefined : letterOf(label)}
      onClick={press}
    >
      {face}
    </button>
  );
}
