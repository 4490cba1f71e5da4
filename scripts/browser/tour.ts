// A walk through every screen of every command.
import { DAY, MINUTE, SECOND } from '../../src/base/clock.ts';
import { answerTo } from './answers.ts';
import type { Director } from './director.ts';
import { box, newest, pick } from './page.ts';

const ADMIN = 4;

export const SCENES: readonly ((director: Director) => Promise<void>)[] = [
  arrival,
  millioneh,
  mathdrill,
  capitals,
  party,
  daily,
  progress,
  packs,
  housekeeping,
];

async function arrival(d: Director): Promise<void> {
  await d.shoot('welcome');
  for (const [screen, line] of Object.entries({ commands: '/', options: '/mathdrill add 10 ' })) {
    await box(d.page).fill(line);
    await d.shoot(`box-${screen}`);
  }
  await d.start('/mathdrill add ten 20');
  await d.shoot('box-mistake');
  await box(d.page).fill('/highscores game:');
  await d.page.getByRole('option').first().waitFor();
  await d.shoot('box-autocomplete');
  for (const command of ['help', 'highscores', 'stats']) {
    await d.start(`/${command}`);
    await d.shoot(`${command}-new`);
  }
}

async function millioneh(d: Director): Promise<void> {
  await d.start('/millioneh');
  await d.shoot('millioneh-form');
  await d.fill('99');
  await d.shoot('millioneh-bad-year');
  await d.start('/millioneh');
  await d.fill('1999');
  await d.shoot('millioneh-welcome');
  await d.answer(true);
  await d.shoot('millioneh-question');
  await d.press(/^N ·/);
  await d.shoot('millioneh-offer-declined');
  await d.answer(true);
  await d.press(/^Y ·/);
  await d.shoot('millioneh-lifeline');
  for (let question = 3; question <= 7; question++) await d.answer(true);
  await d.shoot('millioneh-won');
  await d.press('New questions');
  await d.answer(true);
  await d.shoot('millioneh-canada');
  await d.answer(false);
  await d.shoot('millioneh-lost');
  await d.press('Report');
  await d.shoot('millioneh-reported');
}

async function mathdrill(d: Director): Promise<void> {
  await d.start('/mathdrill add 10 20');
  await d.shoot('mathdrill-first');
  for (let count = 0; count < 4; count++) await d.answer(true);
  await d.shoot('mathdrill-right');
  await d.answer(false);
  await d.shoot('mathdrill-wrong');
  await d.press('Quit');
  await d.shoot('mathdrill-name');
  await d.fill('Quick Adder');
  await d.shoot('mathdrill-board');
  await d.wait(5 * SECOND);
  await d.shoot('mathdrill-summary');

  await d.start('/mathdrill divide 10 20 input:typed private:true');
  await d.shoot('mathdrill-typed');
  await d.press('Answer');
  await d.shoot('mathdrill-typed-form');
  await d.fill('dunno');
  await d.shoot('mathdrill-not-a-number');
  await d.press('Quit');
  await d.start('/mathdrill multiply 900000 1000000');
  await d.shoot('mathdrill-huge');
  await d.start('/mathdrill subtract 5 5');
  await d.shoot('mathdrill-refused');

  await d.start('/mathdrill sprint');
  for (let count = 0; count < 3; count++) await d.answer(true);
  await d.shoot('sprint');
  await d.wait(MINUTE);
  await d.shoot('sprint-over');
}

async function capitals(d: Director): Promise<void> {
  await d.start('/capitals');
  await d.shoot('capitals-welcome');
  await d.press('Start');
  await newest(d.page).getByRole('combobox').first().click();
  await d.shoot('capitals-menu');
  await d.page.keyboard.press('Escape');
  await d.do(async () => pick(d.page, answerTo(await d.read())));
  await d.shoot('capitals-right');
  await d.press('Next Question');
  await d.wait(5 * SECOND);
  await d.shoot('capitals-question');
  await d.wait(15 * SECOND);
  await d.shoot('capitals-timeout');
  await d.press('End Game');
  await d.shoot('capitals-goodbye');

  await d.start('/capitals deck:europe input:buttons learn:true');
  await d.press('Start');
  await d.shoot('capitals-buttons');
  await d.answer(false);
  await d.shoot('capitals-wrong');
  await d.press('End Game');
  await d.shoot('capitals-lesson-over');
}

async function party(d: Director): Promise<void> {
  await d.start('/party rounds:5');
  await d.shoot('party-lobby');
  await d.press('Start');
  for (const round of [1, 2, 3, 4, 5]) {
    for (const number of [2, 1, 3, 4]) {
      await d.wait(1.3 * SECOND);
      await d.guest(number).answer((number + round) % 4 !== 1);
    }
    await d.wait(2 * SECOND);
    if (round === 1) await d.shoot('party-round');
    await d.press('Reveal');
    await dismissAll(d);
    if (round === 2) await d.shoot('party-reveal');
    await d.wait(5 * SECOND);
  }
  await d.shoot('party-podium');
  await d.press('Download answers');
  await d.shoot('party-answers');
}

async function dismissAll(d: Director): Promise<void> {
  while (await d.page.getByRole('button', { name: 'Dismiss' }).count()) await d.press('Dismiss');
}

async function daily(d: Director): Promise<void> {
  await d.start('/daily');
  for (let question = 1; question <= 9; question++) {
    if (question <= 3) await d.shoot(`daily-${question}`);
    await d.answer(question % 4 !== 2);
  }
  await d.shoot('daily-result');
  await d.press('Share');
  await d.shoot('daily-shared');
}

/** Some days of play, so that the boards and the pictures have something to show. */
async function progress(d: Director): Promise<void> {
  const guest = d.guest(1);
  for (let day = 0; day < 8; day++) {
    for (const [index, operation] of ['add', 'subtract', 'multiply'].entries()) {
      await guest.send(`/mathdrill ${operation} 2 12`);
      for (let count = 0; count < 10; count++) {
        await guest.think((3 + index) * SECOND * 0.92 ** day + ((day * (index + 2)) % 3) * 150);
        await guest.answer(count !== day + index);
      }
    }
    await guest.send('/capitals input:buttons learn:true');
    await guest.press('Start');
    for (let count = 1; count <= 14 && guest.canPress('A'); count++) {
      await guest.think(3 * SECOND);
      await guest.answer(count % 6 !== 0);
      if (guest.canPress('Next Question')) await guest.press('Next Question');
    }
    await guest.press('End Game');
    await d.wait(DAY);
  }
  await d.start('/stats');
  await d.shoot('stats');
  await d.start('/highscores');
  await d.shoot('highscores');
  await d.start('/highscores game:addition');
  await d.shoot('highscores-one');
}

const QUIZ_FILE = `Question,Answer,Wrong 1,Wrong 2,Wrong 3
Which rock floats?,Pumice,Basalt,Granite,Slate
What is 2*3*4?,24,9,14,20
Which row has no answer?,,One,Two,Three
`;

async function packs(d: Director): Promise<void> {
  await d.start('/pack reports');
  await d.shoot('pack-not-admin');
  await d.playAs(ADMIN);
  d.clear();
  await box(d.page).fill('/pack import name:Rocks');
  const file = { name: 'rocks.csv', mimeType: 'text/csv', buffer: Buffer.from(QUIZ_FILE) };
  await d.page.getByLabel('Attach file').setInputFiles(file);
  await d.shoot('pack-attach');
  await d.do(() => box(d.page).press('Enter'));
  await d.shoot('pack-preview');
  await d.press('Save');
  await d.shoot('pack-saved');
  for (const line of ['list', 'export name:Rocks', 'reports', 'remove name:Rocks']) {
    await d.start(`/pack ${line}`);
    await d.shoot(`pack-${line.split(' ')[0]}`);
  }
}

async function housekeeping(d: Director): Promise<void> {
  const lines = [
    'scores remove game:addition entry:1',
    'scores reset game:addition',
    'privacy export',
    'privacy delete',
  ];
  for (const line of lines) {
    await d.start(`/${line}`);
    await d.shoot(line.split(' ', 2).join('-'));
  }
}
