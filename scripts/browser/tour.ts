// A walk through the main screens of every command. Each scene has a new bot to itself.
import { DAY, MINUTE, SECOND } from '../../src/base/clock.ts';
import { answerTo } from './answers.ts';
import type { Director } from './director.ts';
import { box, newest, pick } from './page.ts';
import { SAMPLER } from './sampler.ts';

const ADMIN = 4;
const THINKING = 2.4 * SECOND;

export const SCENES: Readonly<Record<string, (director: Director) => Promise<void>>> = {
  arrival,
  millioneh,
  mathdrill,
  capitals,
  quiz,
  kinds,
  daily,
  duel,
  party,
  quiznight,
  homework,
  progress,
  packs,
  admin,
};

async function arrival(d: Director): Promise<void> {
  await d.shoot('welcome');
  await box(d.page).fill('/');
  await d.shoot('commands');
  await d.start('/help');
  await d.shoot('help');
  await d.me.press('help:page:more');
  await d.shoot('help-more');
  await shootEach(d, ['/highscores', '/stats', '/privacy delete']);
}

async function millioneh(d: Director): Promise<void> {
  await d.start('/millioneh');
  await d.shoot('form');
  await d.fill('99');
  await d.shoot('bad-year');
  await d.start('/millioneh');
  await d.fill('1999');
  await d.shoot('welcome');
  await play(d, '+');
  await d.shoot('question');
  await d.me.press('yes');
  await d.shoot('lifeline');
  await play(d, '++++++');
  await d.shoot('won');
  await d.start('/millioneh pack:flags');
  await d.fill('1999');
  await play(d, '+');
  await d.shoot('flag');
  await play(d, '-');
  await d.shoot('lost');
}

async function mathdrill(d: Director): Promise<void> {
  await d.start('/mathdrill add 10 20');
  await d.shoot('first');
  await play(d, '++++');
  await d.shoot('right');
  await play(d, '-');
  await d.shoot('wrong');
  await d.tap('quit');
  await d.shoot('name');
  await d.fill('Quick Adder');
  await d.shoot('board');
  await d.wait(5 * SECOND);
  await d.shoot('summary');

  await d.start('/mathdrill sprint');
  await play(d, '+++');
  await d.shoot('sprint');
  await d.wait(MINUTE);
  await d.shoot('sprint-over');
}

async function capitals(d: Director): Promise<void> {
  await d.start('/capitals');
  await d.shoot('welcome');
  await d.tap('next');
  await d.do(async () => pick(d.page, answerTo(await newest(d.page).innerText())));
  await d.shoot('right');
  await d.me.press('next');
  await d.wait(5 * SECOND);
  await d.shoot('question');
  await d.me.press('end');
  await d.shoot('goodbye');

  await d.start('/capitals deck:europe input:buttons learn:true');
  await d.me.press('next');
  await d.shoot('buttons');
  await play(d, '-');
  await d.shoot('wrong');
  await d.me.press('end');
  await d.shoot('lesson-over');
}

async function quiz(d: Director): Promise<void> {
  await d.start('/quiz pack:canada count:6');
  await play(d, '+-');
  await d.shoot('question');
  await play(d, '-+-+');
  await d.shoot('review');
  await d.start('/quiz pack:flags count:4');
  await play(d, '-');
  await d.shoot('flag');
  await play(d, '-+-');
  await d.shoot('flag-review');
}

async function kinds(d: Director): Promise<void> {
  await importSampler(d);
  await d.start('/quiz pack:Sampler private:true');
  for (const { kind, question } of SAMPLER) {
    const name = kind ?? (question.includes('`') ? 'code' : 'many-choices');
    await d.shoot(name);
    if (kind) {
      await d.tap('A');
      await d.shoot(`${name}-form`);
      await d.page.keyboard.press('Escape');
    }
    await play(d, '-');
  }
  await d.shoot('review');
}

async function daily(d: Director): Promise<void> {
  await d.start('/daily');
  await d.shoot('first');
  await play(d, '+');
  await d.shoot('second');
  await play(d, '-+++-+++');
  await d.shoot('result');
  await d.me.press('daily:share');
  await d.shoot('shared');
}

async function duel(d: Director): Promise<void> {
  await d.start('/duel opponent:"@Player Two"');
  await d.shoot('challenge');
  for (const number of [2, 1]) {
    const guest = d.guest(number);
    await guest.press('duel:play');
    for (let count = 1; guest.canPress('A'); count++) {
      if (number === 1 && count === 2) await d.shoot('question');
      await guest.answer(count % (4 - number) !== 0, THINKING);
    }
  }
  await d.shoot('result');
}

async function party(d: Director): Promise<void> {
  await d.start('/party teams:2');
  await d.shoot('team-lobby');
  await d.wait(DAY);
  await d.start('/party rounds:3 pack:canada pace:manual');
  await d.shoot('lobby');
  await d.me.press('start');
  for (const round of [1, 2, 3]) {
    for (const number of [2, 1, 3, 4])
      await d.guest(number).answer((number + round) % 4 !== 1, 1.3 * SECOND);
    d.me.dismissReplies();
    await d.wait(2 * SECOND);
    if (round === 1) await d.shoot('round');
    await d.wait(20 * SECOND);
    if (round === 2) await d.shoot('reveal');
    await d.me.press('next');
  }
  await d.shoot('podium');
}

async function quiznight(d: Director): Promise<void> {
  await importSampler(d);
  const host = d.guest(ADMIN);
  await host.send('/quiznight pack:Sampler');
  for (const [index, name] of ['Owls', 'Larks'].entries()) {
    await d.guest(index + 1).press('newTeam');
    await d.guest(index + 1).fill(name);
  }
  await d.shoot('lobby');
  await d.playAs(ADMIN);
  for (const place of SAMPLER.keys()) {
    await host.press('next');
    await d.guest(1).answer(place !== 3);
    if (place === 0) await d.shoot('question');
    await d.guest(2).answer(place % 2 === 1);
  }
  await host.press('next');
  await host.press('mark');
  await d.shoot('marking');
  host.dismissReplies();
  await host.press('next');
  await d.shoot('answers');
  await host.press('next');
  await d.shoot('podium');
}

async function homework(d: Director): Promise<void> {
  await importSampler(d);
  await d.guest(ADMIN).send('/homework set pack:Sampler due:tomorrow title:Week 1');
  await d.shoot('post');
  await d.me.press('homework:start');
  await d.shoot('question');
  await play(d, '+-+-+');
  await d.shoot('handed-in');
  await d.guest(ADMIN).send('/homework set pack:Sampler due:friday title:Week 2 count:1');
  await shootEach(d, ['/homework list'], 'pupil-');
  await d.playAs(ADMIN);
  await shootEach(d, ['/homework list', '/homework report which:1']);
  await d.tap('homework:fix');
  await d.shoot('fix');
  await shootEach(d, ['/homework close which:1']);
  await d.tap('homework:close');
  await shootEach(d, ['/homework grades']);
}

/** Some days of play, so that the boards and the pictures have something to show. */
async function progress(d: Director): Promise<void> {
  const { me } = d;
  for (let day = 0; day < 8; day++) {
    for (const [index, operation] of ['add', 'subtract', 'multiply'].entries()) {
      await me.send(`/mathdrill ${operation} 2 12`);
      const thinking = (3 + index) * SECOND * 0.92 ** day + ((day * (index + 2)) % 3) * 150;
      for (let count = 0; count < 10; count++) await me.answer(count !== day + index, thinking);
    }
    await me.send('/quiz pack:canada learn:true');
    for (let count = 1; me.canPress('A'); count++) await me.answer(count % 5 !== 0, THINKING);
    if (day === 0) await shootEach(d, ['/stats'], 'first-');
    await me.send('/capitals input:buttons learn:true');
    for (let count = 1; count <= 14; count++) {
      await me.press('next');
      await me.answer(count % 6 !== 0, 3 * SECOND);
    }
    await me.press('end');
    d.clear();
    await d.wait(DAY);
  }
  await shootEach(d, ['/stats', '/highscores', '/season']);
}

const QUIZ_FILE = `Question,Answer,Wrong 1,Wrong 2,Wrong 3
Which rock floats?,Pumice,Basalt,Granite,Slate
What is 2*3*4?,24,,,
Which row has no answer?,,One,Two,Three
`;

async function packs(d: Director): Promise<void> {
  await d.playAs(ADMIN);
  await d.me.send('/pack import name:Rocks', { name: 'rocks.csv', data: QUIZ_FILE });
  await d.shoot('preview');
  await d.me.press('pack:save');
  await d.shoot('saved');
  await shootEach(d, [
    '/pack add name:Rocks question:"Which rock is chalk?" answer:Limestone',
    '/pack list',
    '/pack export name:Rocks',
    '/pack remove name:Rocks',
  ]);
}

async function admin(d: Director): Promise<void> {
  await d.playAs(ADMIN);
  await d.start('/help');
  await d.me.press('help:page:admin');
  await d.shoot('help');
  await shootEach(d, ['/settings', '/schedule list']);
}

/** Answers by a pattern such as "++-". */
async function play(d: Director, marks: string): Promise<void> {
  for (const mark of marks) await d.me.answer(mark === '+', THINKING);
}

async function shootEach(d: Director, lines: readonly string[], prefix = ''): Promise<void> {
  for (const line of lines) {
    await d.start(line);
    await d.shoot(
      prefix +
        line
          .slice(1)
          .split(' ', 2)
          .join('-')
          .replace(/^(homework|pack)-/, ''),
    );
  }
}

async function importSampler(d: Director): Promise<void> {
  const data = JSON.stringify({ version: 1, questions: SAMPLER });
  await d.guest(ADMIN).send('/pack import name:Sampler', { name: 'sampler.json', data });
  await d.guest(ADMIN).press('pack:save');
  d.clear();
}
