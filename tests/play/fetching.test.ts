import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { openTable } from './table.ts';

type Fault = { status?: number; body: string } | undefined;

/** The bot beside a mock that keeps the API's documented rules, with `stock` questions. */
async function openMock(stock = 200, faultAt: (call: number) => Fault = () => undefined) {
  const calls: { at: number; query: URLSearchParams }[] = [];
  const served = new Map<string, number>();
  function answer(url: URL, isTooSoon: boolean) {
    if (isTooSoon) return { response_code: 5, results: [] };
    if (url.pathname === '/api_token.php') {
      served.set(`t${calls.length}`, 0);
      return { response_code: 0, token: `t${calls.length}` };
    }
    const [token, amount] = [
      url.searchParams.get('token')!,
      Number(url.searchParams.get('amount')),
    ];
    const from = served.get(token);
    if (from === undefined) return { response_code: 3, results: [] };
    if (!(amount >= 1 && amount <= 50)) return { response_code: 2, results: [] };
    if (from + amount > stock) return { response_code: from === 0 ? 1 : 4, results: [] };
    served.set(token, from + amount);
    const results = Array.from({ length: amount }, (_, at) => ({
      type: 'multiple',
      difficulty: 'easy',
      category: 'Science &amp; Nature',
      question: `Is it &quot;${from + at}&quot;?`,
      correct_answer: `Right ${from + at}`,
      incorrect_answers: ['No', 'Nay', 'Nope'],
    }));
    return { response_code: 0, results };
  }
  const server = createServer((request, response) => {
    const url = new URL(request.url!, 'http://mock');
    const at = table.clock.now();
    const isTooSoon = at - (calls.at(-1)?.at ?? 0) < 5 * SECOND;
    const fault = faultAt(calls.push({ at, query: url.searchParams }));
    response
      .writeHead(fault?.status ?? 200)
      .end(fault?.body ?? JSON.stringify(answer(url, isTooSoon)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const table = await openTable({ OPENTDB_URL: `http://127.0.0.1:${port}` });
  return { table, admin: table.admin(), calls };
}

test('is off until the host sets an address', async () => {
  const admin = (await openTable()).admin();
  expect((await admin.run('/pack fetch name:web')).text).toContain('OPENTDB_URL');
});

test('shows progress, keeps to the rules, and saves the credit with the pack', async () => {
  const { table, admin, calls } = await openMock();
  expect((await table.join().run('/pack fetch name:web')).text).toContain('Manage Server');
  expect(await admin.suggest('/pack fetch name:web category:myth')).toEqual([
    { name: 'Mythology', value: '20' },
  ]);
  expect((await admin.run('/pack fetch name:web category:games')).text).toContain('no single one');

  const view = await admin.run('/pack fetch name:web category:science count:120');
  await table.advance(5 * SECOND);
  expect([view.isPrivate, view.text]).toEqual([true, expect.stringContaining('**50** of 120')]);
  await table.advance(MINUTE);
  expect(calls.map(({ query }) => query.get('amount'))).toEqual([null, '50', '50', '20']);
  expect(calls[1].query.get('category')).toBe('17');
  expect(view.text).toMatch(/120 questions[^]*CC BY-SA 4\.0[^]*Is it "0"\?/);
  expect(await table.records('pack')).toEqual({});

  await view.press('Save');
  const file = JSON.parse((await admin.run('/pack export name:web')).files[0].data.toString());
  expect(file.credit).toContain('Open Trivia DB');
  expect(file.questions).toHaveLength(120);
});

test('takes all of a small category', async () => {
  const { table, admin, calls } = await openMock(29);
  const view = await admin.run('/pack fetch name:web category:art');
  await table.advance(MINUTE);
  expect(view.text).toMatch(/no more questions.*Of the 50 asked for, 29 arrived/);
  expect(calls.length).toBeLessThanOrEqual(8);
});

test.each([
  ['an outage', { status: 503, body: '<html>' }, /could not be reached/],
  ['a rate limit', { status: 429, body: '' }, /too many requests/],
  ['a bad parameter', { body: '{"response_code":2}' }, /refused/],
  ['an endless answer', { body: ' '.repeat(2 ** 21) }, /could not be reached/],
])('offers what arrived before %s', async (_, fault, cause) => {
  const { table, admin, calls } = await openMock(200, (call) => (call > 2 ? fault : undefined));
  const view = await admin.run('/pack fetch name:web count:200');
  await table.advance(5 * MINUTE);
  expect(view.text).toMatch(cause);
  expect(calls.length).toBeLessThanOrEqual(5);
  expect((await view.press('Save')).text).toContain('Saved 50 questions');
});

test.each([3, 5])('goes on after one response code %i', async (code) => {
  const fault = { body: JSON.stringify({ response_code: code }) };
  const { table, admin } = await openMock(200, (call) => (call === 2 ? fault : undefined));
  const view = await admin.run('/pack fetch name:web');
  await table.advance(MINUTE);
  expect(view.text).toMatch(/^Pack preview\n\*\*web\*\* · 50 questions/);
});

test('says so when nothing arrives', async () => {
  const { table, admin } = await openMock(0);
  const view = await admin.run('/pack fetch name:web');
  await table.advance(MINUTE);
  expect([view.buttons, view.text]).toEqual([[], expect.stringContaining('No question arrived')]);
});

test('servers take turns, one fetch each, and Stop keeps what has come', async () => {
  const { table, admin, calls } = await openMock(1000);
  const long = await admin.run('/pack fetch name:web count:1000');
  expect((await admin.run('/pack fetch name:more')).text).toContain('fetching already');
  const short = await table.admin({ guildId: serverId(1) }).run('/pack fetch name:web');
  await table.advance(20 * SECOND);
  expect(short.buttons).toContain('Save');
  await long.press('Stop');
  expect(long.text).toMatch(/stopped.*100 arrived/);
  await table.advance(MINUTE);
  expect(calls.map(({ at }) => (at - calls[0].at) / SECOND)).toEqual([0, 5, 10, 15, 20]);
});
