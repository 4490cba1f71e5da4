import { defineConfig } from 'vitest/config';

// Each of these needs something that `npm test` must not: a browser, a server, a fresh install.
const demanding = ['browser', 'postgres', 'package'];
// These start process after process, or try every case that there is.
const slow = ['cli/*', 'deploy/*', 'scripts/**/*', 'questions/every-capital'].map(
  (name) => `tests/${name}.test.ts`,
);

export default defineConfig({
  test: {
    // The main process is idle while tests run, so it needs no core of its own.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: [...slow, ...demanding.map((name) => `tests/${name}/**`)],
          // Loading discord.js and the bot afresh for each file took longer than the tests.
          isolate: false,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'slow',
          include: ['tests/play/chaos.test.ts', ...slow],
          env: { CHAOS: 'whole' },
          testTimeout: 60_000,
        },
      },
      ...demanding.map((name) => ({
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          testTimeout: 120_000,
          hookTimeout: 900_000,
        },
      })),
    ],
  },
});
