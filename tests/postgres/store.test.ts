import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Unreachable } from '../../src/base/errors.ts';
import { openStore } from '../../src/store/open.ts';
import { StoreError } from '../../src/store/store.ts';
import { testEveryStore } from '../store/every-store.ts';
import { open, refusal, scanned } from '../store/site.ts';
import { PASSWORD, query, startCluster } from '../../scripts/postgres-cluster.ts';
import { faultyNetwork } from './network.ts';
import { postgresSite } from './site.ts';

const cluster = await startCluster();
afterAll(() => cluster.destroy());
const newSite = () => postgresSite(cluster);

const HERE = 'database = (SELECT oid FROM pg_database WHERE datname = current_database())';
const LOCK_HOLDERS = `FROM pg_locks WHERE locktype = 'advisory' AND ${HERE}`;

testEveryStore(newSite);

describe('opening', () => {
  test('shows no password', async () => {
    const { url } = await newSite();
    const store = await open({
      url: `${url.replace('postgres', 'postgresql')}?password=${PASSWORD}`,
    });
    expect(store.location).toBe(url.replace(`:${PASSWORD}`, ''));
  });

  test('says what to fix', async () => {
    const { url } = await newSite();
    const wrongPassword = await refusal(openStore(url.replace(PASSWORD, 'not-this-one')));
    expect(wrongPassword).toMatch(/Check the user and password/);
    expect(wrongPassword).not.toContain('not-this-one');
    expect(await refusal(openStore(`${url}_missing`))).toMatch(/createdb/);
    const latin = await cluster.createDatabase('ENCODING LATIN1');
    expect(await refusal(openStore(latin))).toMatch(/is in LATIN1/);
  });

  test('waits for a server that is down, and names the cure for a certificate', async () => {
    const secure = await startCluster();
    onTestFinished(() => secure.destroy());
    const plain = await secure.createDatabase();
    const [{ data_directory: cwd }] = await query(plain, 'SHOW data_directory');
    const request = 'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt';
    const { uid, gid } = statSync(cwd);
    execFileSync('openssl', [...request.split(' '), '-subj', '/CN=localhost'], {
      cwd,
      uid,
      gid,
      stdio: 'ignore',
    });
    await query(plain, 'ALTER SYSTEM SET ssl = on');
    await secure.stop();
    await expect(openStore(plain)).rejects.toThrow(Unreachable);
    await secure.start();

    const url = `${plain.replace('127.0.0.1', 'localhost')}?sslmode=require`;
    const untrusted = openStore(url);
    expect(await refusal(untrusted)).toMatch(/self-signed.*sslrootcert=FILE/);
    await expect(untrusted).rejects.not.toThrow(Unreachable);
    await expect(openStore(`${url}&sslrootcert=${cwd}/no.crt`)).rejects.not.toThrow(Unreachable);
    expect((await open({ url: `${url}&sslrootcert=${cwd}/server.crt` })).isNew).toBe(true);
  });

  test('needs only to own the database', async () => {
    const site = await newSite();
    const url = site.url.replace('//quizeh:', '//plain:');
    await site.sql(`CREATE ROLE plain LOGIN PASSWORD '${PASSWORD}'`);
    await site.sql('REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    expect(await refusal(openStore(url))).toMatch(/owner of the database/);
    await site.sql(`ALTER DATABASE ${new URL(url).pathname.slice(1)} OWNER TO plain`);
    const store = await open({ url });
    await store.claim([0], 1, () => {});
    expect(await store.update('a', () => 1)).toBe(1);
  });

  test('is not held up by a backup that is reading', async () => {
    const site = await newSite();
    await open(site);
    const backup = new pg.Client(site.url);
    await backup.connect();
    onTestFinished(() => backup.end());
    await backup.query('BEGIN; SELECT FROM keyv');
    expect(await (await open(site)).update('a', () => 1)).toBe(1);
  });
});

describe('shards', () => {
  test('are shared out, and a refused claim holds none', async () => {
    const site = await newSite();
    const [first, second, third] = [await open(site), await open(site), await open(site)];
    await first.claim([0, 1], 4, () => {});
    expect(await refusal(second.claim([2, 1], 4, () => {}))).toMatch(/running shard 1/);
    expect(await refusal(second.claim([2], 3, () => {}))).toMatch(/SHARD_COUNT=4/);
    await third.claim([2, 3], 4, () => {});
    await Promise.all([first.close(), third.close()]);
    await second.claim([2], 3, () => {});
  });

  test('of two that disagree and start together, one is refused', async () => {
    const site = await newSite();
    const stores = [await open(site), await open(site)];
    const claims = await Promise.allSettled(stores.map((s, n) => s.claim([n], 2 + n, () => {})));
    expect(claims.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test("belong to one database, not to the server's others", async () => {
    await (await open(await newSite())).claim([0], 1, () => {});
    await expect((await open(await newSite())).claim([0], 2, () => {})).resolves.toBeUndefined();
  });

  test.each(['stays', 'has left again'])('are lost to a process that %s', async (rivalry) => {
    const site = await newSite();
    const network = await faultyNetwork(site.url);
    const store = await open(network);
    const onLost = vi.fn();
    await store.claim([0], 1, onLost);
    network.stall();
    await site.sql(`SELECT pg_terminate_backend(pid, 5000) ${LOCK_HOLDERS}`);
    const rival = await open(site);
    await rival.claim([0], 1, () => {});
    await rival.save([['game', 'rival']]);
    if (rivalry !== 'stays') await rival.close();
    network.mend();

    await expect(store.save([['game', 'stale']])).rejects.toThrow(StoreError);
    await expect(store.save([['game', 'stale']])).rejects.toThrow(/took over/);
    expect(onLost).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/took over/));
    expect(await (await open(site)).get('game')).toBe('rival');
  });
});

describe('outages', () => {
  test.each(['fast', 'immediate'] as const)('survives a restart (%s)', async (mode) => {
    const site = await newSite();
    const store = await open(site);
    const onLost = vi.fn();
    await store.claim([0], 1, onLost);
    await store.update('a', () => 1);
    const locks = (await query(site.url, `SELECT ${LOCK_HOLDERS}`)).length;

    await cluster.stop(mode);
    try {
      await expect(store.get('a')).rejects.toThrow(StoreError);
      await expect(store.save([['a', 2]])).rejects.toThrow(StoreError);
      await expect(scanned(store, '')).rejects.toThrow(StoreError);
      expect(await refusal(openStore(site.url))).toMatch(/PostgreSQL is running/);
    } finally {
      await cluster.start();
    }

    // The store is left idle: it has to take its locks back unprompted.
    const heldLocks = () => query(site.url, `SELECT ${LOCK_HOLDERS}`);
    await expect.poll(heldLocks, { timeout: 10_000 }).toHaveLength(locks);
    expect(await refusal((await open(site)).claim([0], 1, () => {}))).toMatch(/running shard 0/);
    expect(await store.update<number>('a', (a = 0) => a + 10)).toBe(11);
    expect(onLost).not.toHaveBeenCalled();
  });

  test('a write that timed out cannot land after a later one', async () => {
    const site = await newSite();
    const network = await faultyNetwork(site.url);
    const store = await open(network);
    await store.save([['a', 'first']]);
    network.stall();
    await expect(store.save([['a', 'late']])).rejects.toThrow(/timeout/);
    network.mend();
    await store.save([['a', 'last']]);
    await network.deliverLate();
    expect(await store.get('a')).toBe('last');
  });

  test('a silent server fails reads and writes, and does not hold up closing', async () => {
    const network = await faultyNetwork((await newSite()).url);
    const store = await open(network);
    await store.update('a', () => 1);
    network.stall();
    const calls = Promise.allSettled([store.get('a'), store.save([['b', 1]])]);
    await store.close();
    const failed = { status: 'rejected', reason: expect.any(StoreError) };
    expect(await calls).toEqual([failed, failed]);
  });

  test('a silent server is reported at start', async () => {
    const network = await faultyNetwork((await newSite()).url);
    network.stall();
    expect(await refusal(openStore(network.url))).toMatch(/timeout.*PostgreSQL is running/);
  });

  test('with no room, a save fails whole and the rest goes on', async () => {
    const cramped = await startCluster({ maxFileKb: 2048 });
    onTestFinished(() => cramped.destroy());
    const store = await open(await postgresSite(cramped));
    await store.save([['a', 1]]);
    const big = randomBytes(2_000_000).toString('hex');
    const saving = store.save(Object.entries({ a: undefined, big }));
    await expect(saving).rejects.toThrow(StoreError);
    await expect(saving).rejects.toThrow(/could not extend file/);
    await store.save([['b', 2]]);
    expect(Object.fromEntries(await scanned(store, ''))).toEqual({ a: 1, b: 2 });
  });
});
