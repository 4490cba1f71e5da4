import { defineConfig } from 'vitest/config';

// Each of these needs something that `npm test` must not: a browser, a server, a fresh install.
const demanding = ['browser', 'postgres', 'package'];

export default defineConfig({
  test: {
    // The main process is idle while tests run, so it needs no core of its own.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: demanding.map((name) => `tests/${name}/**`),
          // Loading discord.js and the bot afresh for each file took longer than the tests.
          isolate: false,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: 'chaos', include: ['tests/play/chaos.test.ts'], env: { CHAOS: 'whole' } } },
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
