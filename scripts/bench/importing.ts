import type { UserClient } from '../../src/dev/stand-in/stand-in.ts';
import { buttonsOf, press } from './screens.ts';
import { until } from './waiting.ts';

export async function importPack(
  admin: UserClient,
  name: string,
  file: { readonly name: string; readonly data: Buffer },
): Promise<void> {
  const sent = admin.send(`/pack import name:${name}`, { file });
  const canSave = (): boolean => {
    const message = sent.original();
    return message !== undefined && buttonsOf(message).some(({ label }) => label === 'Save');
  };
  press(admin, await until('the preview', () => canSave() && sent.original()), 'Save');
  await until('the pack to be saved', () => !canSave());
}
