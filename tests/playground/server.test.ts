import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { SetupError } from '../../src/base/errors.ts';
import type { Action, FeedEvent, Reply } from '../../src/dev/playground/protocol.ts';
import { startPlayground } from '../../src/dev/playground/server.ts';
import { connect, form, open } from '../stand-in/connect.ts';

async function start() {
  const bot = await connect();
  const playground = await startPlayground({ standIn: bot.standIn, port: 0 });
  onTestFinished(() => playground.close());
  const { url } = playground;

  const post = (body: string, query = '') => fetch(`${url}/act${query}`, { method: 'POST', body });
  const act = async (action: Action, query = '') =>
    (await (await post(JSON.stringify(action), query)).json()) as Reply;
  const watch = async (query = '') => {
    const events: FeedEvent[] = [];
    const socket = new WebSocket(`${url}/feed${query}`);
    socket.on('message', (data: Buffer) => events.push(JSON.parse(data.toString())));
    await once(socket, 'message');
    return events;
  };
  const answerWith = (response: { type: number; data?: object }) =>
    bot.client.on('interactionCreate', ({ id, token }) => {
      bot.client.rest
        .post(`/interactions/${id}/${token}/callback`, { body: response, auth: false })
        .catch(() => {});
    });
  return { ...bot, url, post, act, watch, answerWith };
}

const ping: Action = { kind: 'send', line: '/ping' };

describe('the playground’s server', () => {
  it('serves the page under a policy that allows nothing from elsewhere', async () => {
    const { url } = await start();
    const response = await fetch(url);
    expect(await response.text()).toContain('<title>Quizeh playground</title>');
    expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    expect((await fetch(`${url}/%2e%2e/package.json`)).status).toBe(404);
  });

  it.each([
    [{ host: 'localhost:8080', origin: 'http://localhost:8080' }, 200],
    [{ host: 'elsewhere.test' }, 403],
    [{ host: '127.0.0.1.elsewhere.test' }, 403],
    [{ origin: 'http://elsewhere.test' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('answers the headers %o with %i, on the feed too', async (headers, status) => {
    const { url } = await start();
    const [response] = await once(request(url, { headers }).end(), 'response');
    expect(response.statusCode).toBe(status);
    const opened = once(new WebSocket(`${url}/feed`, { headers }), 'open');
    expect(await opened.then(() => '200', String)).toContain(status);
  });

  it.each([
    ['no JSON', '{', 400],
    ['an unknown action', '{"kind":"shout"}', 400],
    ['an endless line', JSON.stringify({ kind: 'send', line: 'x'.repeat(5000) }), 400],
    ['files in a list', JSON.stringify({ kind: 'send', line: '/ping', files: [] }), 400],
    [
      "a form's values in a list",
      JSON.stringify({ kind: 'submit', form: { id: '1', modal: form() }, values: ['19'] }),
      400,
    ],
    ['16 MB', ' '.repeat(16 * 2 ** 20), 413],
  ])('refuses %s', async (_, body, status) => {
    const { post, standIn } = await start();
    expect((await post(body)).status).toBe(status);
    expect(standIn.requests.callback).toBe(0);
  });

  it('gives only the admin Manage Server, under the same id on every run', async () => {
    const { client, act, answerWith } = await start();
    const seen: unknown[] = [];
    client.on('interactionCreate', ({ user, guildId, memberPermissions }) =>
      seen.push([user.id, guildId, memberPermissions?.has('ManageGuild')]),
    );
    answerWith({ type: 5 });
    for (const query of ['?player=x', '?player=4&place=classroom', '?place=dm'])
      await act(ping, query);
    expect(seen).toEqual([
      ['400000000000000001', '198110005092679680', false],
      ['400000000000000004', '198110005096873984', true],
      ['400000000000000001', null, undefined],
    ]);
  });

  it('shows a private message to its player alone, who alone can dismiss it', async () => {
    const { act, watch, answerWith } = await start();
    const [own, other, elsewhere] = [
      await watch(),
      await watch('?player=2'),
      await watch('?place=classroom'),
    ];
    answerWith({ type: 4, data: { content: 'Psst', flags: 64 } });
    await act(ping);
    await vi.waitFor(() => expect(own).toHaveLength(2));
    expect(await watch('?player=2')).toMatchObject([{ snapshot: { messages: [] } }]);

    const messageId = (own[1] as Extract<FeedEvent, { kind: 'show' }>).message.id;
    expect((await act({ kind: 'dismiss', messageId }, '?player=2')).problem).toMatch(/your own/);
    await act({ kind: 'dismiss', messageId });
    await vi.waitFor(() => expect(own[2]).toEqual({ kind: 'remove', id: messageId }));
    expect([other.length, elsewhere.length]).toEqual([1, 1]);
  });

  it('keeps a channel’s last hundred messages', async () => {
    const { standIn, player, act, answerWith } = await start();
    answerWith({ type: 5 });
    for (let count = 0; count < 101; count++) await act(ping);
    expect(standIn.messages(player.channelId)).toHaveLength(100);
  });

  it('lets no chatter push out a message that can still be pressed', async () => {
    const { standIn, player, show, act, answerWith } = await start();
    const game = await show();
    answerWith({ type: 5 });
    for (let count = 0; count < 101; count++) await act(ping);
    expect(standIn.messages(player.channelId)[0]?.id).toBe(game.id);
  });

  it('takes a form from a page that kept it, but not on someone else’s private message', async () => {
    const { client, show, act, answerWith } = await start();
    answerWith({ type: 5 });
    const submit = (sourceId?: string) =>
      act({ kind: 'submit', form: { id: '1', sourceId, modal: form() }, values: { year: '19' } });
    const [[submitted]] = await Promise.all([once(client, 'interactionCreate'), submit()]);
    expect(submitted.fields.getTextInputValue('year')).toBe('19');
    client.removeAllListeners('interactionCreate');
    const { id } = await show({ content: 'Psst', flags: 64 });
    expect((await submit(id)).problem).toMatch(/not in view/);
  });

  it('speaks the player’s language, to the player and to the bot', async () => {
    const { client, act, answerWith } = await start();
    answerWith({ type: 5 });
    const [[{ locale }]] = await Promise.all([
      once(client, 'interactionCreate'),
      act(ping, '?language=fr'),
    ]);
    expect(locale).toBe('fr');
    const { problem } = await act({ kind: 'send', line: '/drill add 1' }, '?language=fr');
    expect(problem).toBe('Il manque max à la commande /drill add.');
  });

  it('reaches a group DM only through a user install', async () => {
    const { client, act, answerWith } = await start();
    answerWith({ type: 5 });
    const [[heard]] = await Promise.all([
      once(client, 'interactionCreate'),
      act(ping, '?place=group'),
    ]);
    expect([heard.context, heard.authorizingIntegrationOwners[0]]).toEqual([2, undefined]);
  });

  it('gives the bot what its invite link asks for', async () => {
    const { standIn } = await open();
    const inviteLink = 'https://discord.com/oauth2/authorize?permissions=2048';
    const playground = await startPlayground({ standIn, port: 0, inviteLink });
    onTestFinished(() => playground.close());
    expect(standIn.server().role('Quizeh').permissions).toBe(2048n);
  });

  it('says when the bot is silent, and why Discord would refuse its answer', async () => {
    const { standIn, client, clock, act, answerWith } = await start();
    const silent = act(ping);
    await once(client, 'interactionCreate');
    await clock.advance(3001);
    expect((await silent).problem).toMatch(/did not answer within 3 seconds/);

    answerWith({ type: 4, data: {} });
    const refused = act(ping);
    await vi.waitFor(() => expect(standIn.refusals).toHaveLength(1));
    await clock.advance(3001);
    expect((await refused).problem).toMatch(/Cannot send an empty message/);
  });
});

describe('a taken port', () => {
  async function occupy(port: number) {
    const server = createServer();
    onTestFinished(() => void server.close());
    // If something else already has the port, it is just as taken.
    return once(server.listen(port, '127.0.0.1'), 'listening').then(
      () => (server.address() as AddressInfo).port,
      () => port,
    );
  }

  it('is left for a free one when it is the default', async () => {
    const { standIn } = await open();
    await occupy(3000);
    const playground = await startPlayground({ standIn });
    onTestFinished(() => playground.close());
    expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:(?!3000$)\d+$/);
  });

  it('is an error when it was asked for', async () => {
    const { standIn } = await open();
    const port = await occupy(0);
    await expect(startPlayground({ standIn, port })).rejects.toStrictEqual(
      new SetupError(`Port ${port} is already in use. Set PORT to another, or leave it unset.`),
    );
  });
});
