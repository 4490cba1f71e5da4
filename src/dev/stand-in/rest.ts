import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Clock } from '../../base/clock.ts';
import { messageOf } from '../../base/errors.ts';
import { readBody } from './body.ts';
import type { Fault, Faults } from './faults.ts';
import type { Files } from './files.ts';
import type { Interactions } from './interactions.ts';
import type { Headers } from './rate-limit.ts';
import { ApiError, type ApiErrorCode } from './api-error.ts';
import { REQUEST_KINDS, type Call, type RequestKind, type Route } from './route.ts';
import type { Settings } from './settings.ts';

const REFUSALS_KEPT = 1000;

export interface RefusedRequest {
  readonly kind: RequestKind | 'unknown';
  readonly status: number;
  readonly code: ApiErrorCode;
  readonly message: string;
}

export type RequestCounts = Record<RequestKind | 'unknown' | 'total', number>;

interface Parts {
  readonly clock: Clock;
  readonly settings: Readonly<Settings>;
  readonly routes: readonly Route[];
  readonly faults: Faults;
  readonly files: Files;
  readonly interactions: Interactions;
}

/** The HTTP side: finds each request's route, lets faults at it, and keeps the tally. */
export class Rest {
  /** Refusals by Discord's own rules. Injected failures are not among them. */
  readonly refusals: RefusedRequest[] = [];
  readonly counts = Object.fromEntries(
    ['total', 'unknown', ...REQUEST_KINDS].map((kind) => [kind, 0]),
  ) as RequestCounts;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    if (path.startsWith('/attachments/')) return this.#download(path, response);

    const route = this.#parts.routes.find(
      (candidate) => candidate.method === request.method && candidate.path.test(path),
    );
    const kind = route?.kind ?? 'unknown';
    const params = route?.path.exec(path)?.groups ?? {};
    const token = params['token'];
    const headers: Headers = {};
    this.counts.total += 1;
    this.counts[kind] += 1;

    const { clock, settings } = this.#parts;
    const travel = (): Promise<void> =>
      new Promise((arrive) => void clock.after(settings.latency / 2, arrive));
    let outcome: object | void;
    try {
      if (!route) throw new ApiError(404);
      const body = await readBody(request);
      if (settings.latency) await travel();
      const call = { params, query, authorization: request.headers.authorization, body, headers };
      const seen = {
        kind: route.kind,
        token,
        channelId: params['channel'],
        body: body.json,
        uploads: body.uploads,
      };
      const fault = this.#parts.faults.faultFor(seen);
      outcome = fault ? await this.#applyFaultily(route, call, fault) : route.apply(call);
    } catch (error) {
      if (request.errored) return;
      outcome = this.#refuse(kind, token, error);
    }
    if (settings.latency) await travel();
    // Only where it is read, since spelling it for every click would slow a benchmark.
    if (kind === 'read') headers['Date'] = new Date(clock.now()).toUTCString();
    send(response, outcome, headers);
  }

  async #applyFaultily(route: Route, call: Call, fault: Fault): Promise<object | void> {
    const token = call.params['token'];
    const apply = (): object | void => {
      try {
        return route.apply(call);
      } catch (error) {
        return this.#refuse(route.kind, token, error);
      }
    };
    const applied = fault.when === 'after' ? apply() : undefined;
    await fault.hold;
    if (fault.fail === undefined) return fault.when === 'after' ? applied : apply();

    const refusal = new ApiError(fault.fail);
    const { retryAfter = 0.001 } = fault;
    if (refusal.status === 429 && retryAfter !== null) call.headers['Retry-After'] = retryAfter;
    if (fault.scope) call.headers['X-RateLimit-Scope'] = fault.scope;
    if (fault.scope === 'global') call.headers['X-RateLimit-Global'] = 'true';
    this.#tellUser(route.kind, token, refusal);
    return refusal;
  }

  #refuse(kind: RefusedRequest['kind'], token: string | undefined, error: unknown): ApiError {
    const refusal = error instanceof ApiError ? error : new ApiError(500);
    const { status, code } = refusal;
    this.refusals.push({ kind, status, code, message: messageOf(error) });
    if (this.refusals.length > REFUSALS_KEPT) this.refusals.shift();
    this.#tellUser(kind, token, refusal);
    return refusal;
  }

  #tellUser(kind: RefusedRequest['kind'], token: string | undefined, refusal: ApiError): void {
    const { interactions } = this.#parts;
    const interaction = kind === 'callback' && interactions.find(token ?? '');
    if (interaction) interactions.report(interaction, { refusal });
  }

  #download(path: string, response: ServerResponse): void {
    const file = this.#parts.files.at(path);
    if (!file) return send(response, new ApiError(404), {});
    response.writeHead(200, { 'Content-Type': file.content_type, 'Content-Length': file.size });
    response.end(file.data);
  }
}

function send(response: ServerResponse, outcome: object | void, headers: Headers): void {
  if (!outcome) return void response.writeHead(204, headers).end();
  const refused = outcome instanceof ApiError;
  const wait = headers['Retry-After'];
  const json = JSON.stringify(
    refused
      ? {
          ...outcome.body(),
          ...(wait && { retry_after: wait, global: 'X-RateLimit-Global' in headers }),
        }
      : outcome,
  );
  headers['Content-Type'] = 'application/json';
  headers['Content-Length'] = Buffer.byteLength(json);
  response.writeHead(refused ? outcome.status : 200, headers).end(json);
}
