import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Clock } from '../../base/clock.ts';
import { APPLICATION_ID, BOT_USER } from './application.ts';
import { serverJson } from './server-json.ts';
import type { Servers } from './servers.ts';
import type { Settings } from './settings.ts';
import { shardOf } from './snowflakes.ts';

const HEARTBEAT_INTERVAL = 41_250;
const MAX_PAYLOAD_BYTES = 4096;
const EVENTS_KEPT_FOR_REPLAY = 4096;
/** The application is approved for none of them. */
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const CODES_THAT_END_A_SESSION = [1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014];

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  /** The latest events, each at its sequence number modulo the number kept. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

interface Payload {
  readonly op?: Op;
  readonly d?: {
    readonly token?: string;
    readonly intents?: number;
    readonly shard?: readonly number[];
    readonly session_id?: string;
    readonly seq?: number;
  } | null;
}

interface Parts {
  readonly clock: Clock;
  readonly settings: Readonly<Settings>;
  readonly servers: Servers;
  readonly gatewayUrl: string;
  readonly botToken: string;
}

/** The WebSocket side. Its controls take a shard's number, and act on every shard without one. */
export class Gateway {
  readonly counts = { identifies: 0, resumes: 0 };
  readonly #parts: Parts;
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Set<Session>();
  #isAway = false;

  constructor(server: Server, parts: Parts) {
    this.#parts = parts;
    this.#sockets = new WebSocketServer({
      server,
      maxPayload: MAX_PAYLOAD_BYTES,
      verifyClient: (): boolean => !this.#isAway,
    });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  /** The shards that are connected now, in order. */
  shards(): number[] {
    return this.#connected()
      .map(({ shard }) => shard)
      .sort((a, b) => a - b);
  }

  /** Cuts the connection without a word. Events wait for the bot to resume. */
  drop(shard?: number): void {
    for (const session of this.#connected(shard)) {
      session.socket?.terminate();
      session.socket = undefined;
    }
  }

  /** Cuts every connection and takes no new one. Call the result to end that. */
  goAway(): () => void {
    this.#isAway = true;
    this.drop();
    return () => void (this.#isAway = false);
  }

  closeWith(code: number, shard?: number): void {
    for (const session of this.#connected(shard)) {
      session.socket?.close(code);
      this.#detach(session, code);
    }
  }

  /** Asks the bot to reconnect and resume, as Discord does every few hours. */
  askToReconnect(shard?: number): void {
    for (const { socket } of this.#connected(shard)) if (socket) send(socket, Op.Reconnect, null);
  }

  /** Sends an event to every session of the server's shard. With none, it is lost. */
  dispatch(guildId: string | undefined, event: string, json: string): void {
    const { clock, settings } = this.#parts;
    const deliver = (): void => {
      for (const session of this.#hearing(guildId)) emit(session, event, json);
    };
    if (settings.latency) clock.after(settings.latency / 2, deliver);
    else deliver();
  }

  /** Tells of a change to a server, which only the Guilds intent hears. */
  announce(guildId: string, event: string, data: object): void {
    for (const session of this.#hearing(guildId)) {
      if (session.intents & Intent.Guilds) emit(session, event, JSON.stringify(data));
    }
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => this.#receive(socket, parse(data)));
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (session) this.#detach(session, code);
    });
    send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_INTERVAL });
  }

  #receive(socket: WebSocket, payload: Payload | undefined): void {
    if (!payload) return socket.close(4002, 'Error while decoding payload.');
    const { op, d } = payload;
    if (op === Op.Heartbeat) return send(socket, Op.HeartbeatAck, null);
    if (op === Op.PresenceUpdate) return;
    if (op !== Op.Identify && op !== Op.Resume) return socket.close(4001, 'Unknown opcode.');
    if (this.#sessionOn(socket)) return socket.close(4005, 'Already authenticated.');
    if (d?.token !== this.#parts.botToken) return socket.close(4004, 'Authentication failed.');
    if (op === Op.Identify) this.#identify(socket, d.intents ?? 0, d.shard ?? [0, 1]);
    else this.#resume(socket, d.session_id, d.seq ?? 0);
  }

  #identify(socket: WebSocket, intents: number, sharding: readonly number[]): void {
    const [shard = -1, shardCount = 0] = Array.isArray(sharding) ? (sharding as number[]) : [];
    if (!(Number.isInteger(shardCount) && shard >= 0 && shard < shardCount)) {
      return socket.close(4010, 'Invalid shard.');
    }
    if (intents & PRIVILEGED_INTENTS) return socket.close(4014, 'Disallowed intent(s).');
    // Whoever left this shard's earlier sessions hanging is not coming back for them.
    for (const old of this.#sessions) {
      if (old.shard === shard && !old.socket) this.#sessions.delete(old);
    }
    const session = { id: randomUUID(), shard, shardCount, intents, sent: [], sequence: 0, socket };
    this.#sessions.add(session);
    this.counts.identifies += 1;
    const servers = this.#parts.servers
      .withBot()
      .filter(({ id }) => shardOf(id, shardCount) === shard);
    const ready = {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.#parts.gatewayUrl,
      shard: [shard, shardCount],
    };
    emit(session, 'READY', JSON.stringify(ready));
    for (const server of intents & Intent.Guilds ? servers : []) {
      if (server.isAvailable) emit(session, 'GUILD_CREATE', JSON.stringify(serverJson(server)));
      else emit(session, 'GUILD_DELETE', JSON.stringify({ id: server.id, unavailable: true }));
    }
  }

  #resume(socket: WebSocket, id: string | undefined, lastHeard: number): void {
    const session = [...this.#sessions].find((candidate) => candidate.id === id);
    if (!session || session.sequence - lastHeard > EVENTS_KEPT_FOR_REPLAY) {
      return send(socket, Op.InvalidSession, false);
    }
    session.socket?.terminate();
    session.socket = socket;
    this.counts.resumes += 1;
    for (let missed = lastHeard + 1; missed <= session.sequence; missed++) {
      socket.send(session.sent[missed % EVENTS_KEPT_FOR_REPLAY] ?? '');
    }
    emit(session, 'RESUMED', '{}');
  }

  #detach(session: Session, code: number): void {
    session.socket = undefined;
    if (CODES_THAT_END_A_SESSION.includes(code)) this.#sessions.delete(session);
  }

  #hearing(guildId: string | undefined): Session[] {
    return [...this.#sessions].filter(
      ({ shard, shardCount }) => shardOf(guildId, shardCount) === shard,
    );
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #connected(shard?: number): Session[] {
    return [...this.#sessions].filter(
      (session) => session.socket && (shard === undefined || session.shard === shard),
    );
  }
}

function emit(session: Session, event: string, json: string): void {
  session.sequence += 1;
  const frame = `{"op":0,"t":"${event}","s":${session.sequence},"d":${json}}`;
  session.sent[session.sequence % EVENTS_KEPT_FOR_REPLAY] = frame;
  session.socket?.send(frame);
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function parse(data: Buffer): Payload | undefined {
  try {
    return (JSON.parse(data.toString()) as Payload | null) ?? undefined;
  } catch {
    return undefined;
  }
}
