import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../play/table.ts';

const REFUSED = {
  'src/servers/schedules/upward.ts': "export * from '../../challenges/posts.ts';",
  'src/scores/type-only.ts': "export type { Duel } from '../games/duel/duel.ts';",
  'src/store/late.ts': "await import('../app/config.ts');",
  'src/unlisted/new.ts': "export * from '../base/clock.ts';",
  'src/games/coin/rules.ts': "export * from '../../store/store.ts';",
  'src/games/coin/screen.ts': "export * from 'discord.js';",
};
const ALLOWED = {
  'src/challenges/downward.ts': "export * from '../servers/settings.ts';",
  'src/games/coin/records.ts': "export * from '../../store/store.ts';",
  'src/discord/wire.ts': "export * from 'discord.js';",
};

test('the linter refuses an import that could close a circle of folders, and impure rules', () => {
  const cwd = scratchFolder();
  for (const file of ['.oxlintrc.json', 'scripts/lint-layers.mjs']) cpSync(file, join(cwd, file));
  for (const [file, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json', 'src'], { cwd });
  const refused = JSON.parse(stdout.toString()).diagnostics.map(({ filename }) => filename);
  expect(refused.sort()).toEqual(Object.keys(REFUSED).sort());
});
