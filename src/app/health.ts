import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Clock, SECOND, systemClock } from '../base/clock.ts';
import { messageOf, SetupError } from '../base/errors.ts';
import { collection } from '../store/collection.ts';
import * as v from 'valibot';

/** By shard: the write that last proved the database to be working. */
export const healthProbes = collection({ name: 'health', per: 'bot', shape: v.number() });

export interface Health {
  readonly gateway: boolean;
  /** False while Discord's rate limit keeps the bot from sending anything. */
  readonly api: boolean;
  readonly database: boolean;
}

export interface HealthServer {
  readonly port: number;
  close(): Promise<void>;
}

export const CHECK_TIMEOUT_MS = 2 * SECOND;

/** Serves `/healthz` on every interface: 200 while `check` finds all well, and 503 otherwise. */
export async function serveHealth(
  port: number,
  check: () => Promise<Health>,
  clock: Clock = systemClock,
): Promise<HealthServer> {
  // Requests that overlap share one check, so that a flood of them can't load the database.
  let checking: Promise<Report> | undefined;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.split('?')[0] !== '/healthz') {
      response.writeHead(404).end('Only /healthz is served here.\n');
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    } else {
      checking ??= reportOn(check, clock).finally(() => (checking = undefined));
      const report = await checking;
      response
        .writeHead(report.ok ? 200 : 503, {
          'content-type': 'application/json',
          'cache-control': 'no-store',
        })
        .end(`${JSON.stringify(report)}\n`);
    }
  }

  const server = createServer((request, response) => void answer(request, response));
  try {
    await once(server.listen(port), 'listening');
  } catch (error) {
    throw new SetupError(
      `Can't serve /healthz on port ${port} (${messageOf(error)}). Set HEALTH_PORT to a free port.`,
    );
  }
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

type Report = { readonly ok: boolean } & (Health | { readonly problem: string });

function reportOn(check: () => Promise<Health>, clock: Clock): Promise<Report> {
  return new Promise((resolve) => {
    const cancel = clock.after(CHECK_TIMEOUT_MS, () =>
      resolve({ ok: false, problem: 'The check timed out.' }),
    );
    Promise.resolve()
      .then(check)
      .then((health) => resolve({ ok: Object.values(health).every(Boolean), ...health }))
      .catch(() => resolve({ ok: false, problem: 'The check failed.' }))
      .finally(cancel);
  });
}
