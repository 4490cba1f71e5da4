import { cpSync, existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { launch, localDiscord, visitor } from '../cli/process.ts';
import { answer } from '../play/solver.ts';
import { type Machine, machineWith, newFolder, publishRepository } from './machine.ts';

const PACK_CLONE = 'npm run build && npm pack';
const PACK_URL = 'npm pack --allow-git=all git+URL';
const INSTALL = 'npm install --global --ignore-scripts ./quizeh-*.tgz';

const newNode = process.env['NEW_NODE'] ?? process.execPath;
const url = await publishRepository();

async function expectToPlay({ PATH }: Machine, quizeh: string[]) {
  const folder = newFolder();
  const { standIn, settings } = await localDiscord();
  await launch([], folder, { ...settings, PATH }, quizeh).says('Ready');
  const admin = visitor(standIn, { permissions: ['ManageGuild'] });
  const capitals = await admin.run('/capitals');
  await capitals.press('Start');
  await answer(capitals);
  expect([capitals.text, capitals.files.length]).toEqual([
    expect.stringContaining('Correct: 1'),
    1,
  ]);
  expect((await answer(await admin.millioneh('pack:canada'))).text).toContain('You just won $100');
  expect((await answer(await admin.run('/mathdrill add 10 20'))).text).toContain('+1');
  expect((await admin.run('/highscores')).text).toContain('High scores');
  expect((await admin.run('/stats')).files).toHaveLength(1);
  const preview = await admin.run('/pack import name:tiny', {
    name: 'tiny.csv',
    data: 'Question,Answer,Wrong\nUp?,Yes,No',
  });
  expect(preview.text).toContain('1 question');

  const playground = await launch(['playground'], folder, { PORT: '0', PATH }, quizeh).says(
    'To go live',
  );
  const address = /http:\/\/127\.0\.0\.1:\d+/.exec(playground.output)![0];
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text())![1];
  expect((await fetch(new URL(script, address))).status).toBe(200);
}

async function clone(machine: Machine) {
  const folder = newFolder();
  await machine.run(`git clone -q ${url} .`, folder);
  return folder;
}

/** Follows the first stage's COPY and RUN lines, with only what `.dockerignore` lets through. */
async function buildLikeDocker(machine: Machine) {
  const image = newFolder();
  const context = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm)!;
  const stage = readFileSync('Dockerfile', 'utf8')
    .replaceAll('\\\n', '')
    .split(/^FROM /m)[1];
  for (const [, step, rest] of stage.matchAll(/^(COPY|RUN) (.+)/gm)) {
    if (step === 'RUN') await machine.run(rest, image);
    else {
      const paths = rest === '. .' ? context : rest.split(' ').slice(0, -1);
      for (const path of paths) cpSync(path, join(image, path), { recursive: true });
    }
  }
  return image;
}

test('the commands that are tested are those that the docs give', () => {
  const lines = readFileSync('docs/hosting.md', 'utf8').split('\n');
  expect(lines).toEqual(expect.arrayContaining(['npm start', PACK_CLONE, PACK_URL, INSTALL]));
});

test('the lockfile ties nobody to one registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});

// Its own package.json says so, but npm 11 reads only the lockfile, and drops the line on a rewrite.
test("the lockfile says that @keyv/sqlite's own driver needs no compiler", () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(packages['node_modules/@keyv/sqlite/node_modules/better-sqlite3'].gypfile).toBe(false);
});

describe.each([11, 12])('npm %i', { timeout: 600_000 }, (npm) => {
  describe('on Node 24', () => {
    let machine: Machine;
    beforeAll(async () => {
      machine = await machineWith(newNode, npm);
      const [node, npmVersion] = (await machine.run('node -v; npm -v', '.')).split('\n');
      expect(parseInt(node.slice(1)), 'NEW_NODE must be the path of Node 24').toBeGreaterThan(23);
      expect(parseInt(npmVersion)).toBe(npm);
    });

    test('a clone plays, and so does its tarball', async () => {
      const folder = await clone(machine);
      // npm passes no signal on, so the bot that has to be stopped is started directly.
      expect(await machine.run('npm start -- --help', folder)).toContain('quizeh playground');
      await expectToPlay(machine, [newNode, join(folder, 'dist/src/main.js')]);
      await machine.run(`${PACK_CLONE}; ${INSTALL}`, folder);
      await expectToPlay(machine, ['quizeh']);
    });

    test('an install from the git URL plays', async () => {
      const steps = ['npm uninstall --global quizeh', PACK_URL.replace('URL', url), INSTALL];
      await machine.run(steps.join('\n'), newFolder());
      await expectToPlay(machine, ['quizeh']);
    });

    test("what the Dockerfile's steps build plays", async () => {
      const image = await buildLikeDocker(machine);
      expect(existsSync(join(image, 'node_modules/typescript'))).toBe(false);
      await expectToPlay(machine, [join(image, 'dist/src/main.js')]);
    });
  });

  test.skipIf(isBuiltin('node:sqlite'))(
    `on Node 20, a clone plays, and a tarball of ${npm === 11 ? 'it' : 'the git URL'} after the advice that it prints`,
    async () => {
      const machine = await machineWith(process.execPath, npm);
      const folder = await clone(machine);
      // Each install compiles the driver, so the two npms share the two ways to make a tarball.
      const pack = npm === 11 ? PACK_CLONE : `npm run build && ${PACK_URL.replace('URL', url)}`;
      await machine.run(`${pack}; ${INSTALL}`, folder);
      await expectToPlay(machine, [process.execPath, join(folder, 'dist/src/main.js')]);

      const refused = launch(['playground'], newFolder(), { PORT: '0', PATH: machine.PATH }, [
        'quizeh',
      ]);
      expect(await refused.exited).toBe(1);
      await machine.run(/Or run: (.+)/.exec(refused.errors)![1], newFolder());
      await expectToPlay(machine, ['quizeh']);
    },
  );
});
