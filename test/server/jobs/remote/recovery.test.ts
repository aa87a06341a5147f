import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { RedisServer } from '../../../../bench/operations/redis-server.ts';
import type { Judge, JudgeOptions, Source, TestSet } from '../../../../judge/index.ts';
import { RemoteJudge } from '../../../../server/jobs/remote/remote-judge.ts';
import { timingOf } from '../../../../server/jobs/remote/timing.ts';
import { WorkLost } from '../../../../server/jobs/remote/work-lost.ts';
import { startWorker } from '../../../../server/jobs/remote/worker/index.ts';
import { createLog } from '../../../../server/platform/log.ts';
import { useFolder } from '../../../support/judge.ts';
import { lacksProgram } from '../../../support/programs.ts';
import { PATIENCE } from '../../../support/workers.ts';
import { HEARTBEAT_MS } from './quick-timing.ts';
import { startProxy } from './redis-proxy.ts';

const ACCEPTED = { verdict: 'AC', score: 100, timeMs: 1, memoryKib: 1, tests: [] };

const folder = useFolder();

const send = (site: RemoteJudge, text: string, options?: JudgeOptions) =>
  site.judge({ language: 'javascript', text }, { tests: [] } as unknown as TestSet, options);

async function addWorker(queue: string) {
  /** The jobs that it was given. It ends none until `finish` is called. */
  const jobs: { text: string; signal: AbortSignal }[] = [];
  let finish!: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const judge = {
    workers: 1,
    async judge({ text }: Source, _: TestSet, { signal }: { signal: AbortSignal }) {
      jobs.push({ text, signal });
      await Promise.race([finished, once(signal, 'abort')]);
      signal.throwIfAborted();
      return ACCEPTED;
    },
    checkLanguage: async (language: string) => ({ language }),
    close: async () => {},
  };
  const worker = await startWorker({
    queue,
    name: 'lab',
    cacheDirectory: folder,
    cacheMib: 1,
    openJudge: async () => judge as unknown as Judge,
    heartbeatMs: HEARTBEAT_MS,
    log: createLog('silent', { write() {} }),
  });
  onTestFinished(() => worker.close());
  await worker.ready;
  const untilJobs = (count: number) => vi.waitFor(() => expect(jobs).toHaveLength(count), PATIENCE);
  const untilStopped = () => vi.waitFor(() => expect(jobs[0]!.signal.aborted).toBe(true), PATIENCE);
  return { jobs, finish, untilJobs, untilStopped };
}

describe.skipIf(lacksProgram('redis-server'))('the remote queue', () => {
  const http = createServer((_request, response) => response.writeHead(204).end());
  let redis: RedisServer;

  beforeAll(async () => {
    redis = await RedisServer.start();
    await once(http.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(async () => {
    http.close();
    await redis.stop();
  });

  async function openSite(url = redis.url, logLines: string[] = []): Promise<RemoteJudge> {
    const site = await RemoteJudge.open({
      url,
      dataDirectory: folder,
      addresses: [`http://127.0.0.1:${(http.address() as AddressInfo).port}`],
      heartbeatMs: HEARTBEAT_MS,
      log: createLog('warn', { write: (line) => logLines.push(line) }),
    });
    onTestFinished(() => site.close());
    site.start();
    return site;
  }

  it('loses none of many jobs that wait for longer than the timeout', async () => {
    const site = await openSite();
    const worker = await addWorker(redis.url);
    const texts = Array.from({ length: 20 }, (_, index) => `job ${index}`);
    const outcomes = Promise.allSettled(texts.map((text) => send(site, text)));
    await worker.untilJobs(6);
    await sleep(timingOf(HEARTBEAT_MS).timeoutMs + HEARTBEAT_MS);
    worker.finish();
    expect(await outcomes).toEqual(texts.map(() => ({ status: 'fulfilled', value: ACCEPTED })));
    expect(worker.jobs.map(({ text }) => text)).toEqual(texts);
  });

  it("gives a cut-off worker's job to another, and stops the first when it is back", async () => {
    const [site, proxy] = [await openSite(), await startProxy(redis.url)];
    const first = await addWorker(proxy.url);
    const result = send(site, 'job');
    await first.untilJobs(1);
    const second = await addWorker(redis.url);
    proxy.setDown(true);
    await second.untilJobs(1);
    proxy.setDown(false);
    await first.untilStopped();
    second.finish();
    expect(await result).toEqual(ACCEPTED);
  });

  it('gives up a job whose only worker is cut off, and leaves nothing of it in Redis', async () => {
    const logLines: string[] = [];
    const [site, proxy] = [await openSite(redis.url, logLines), await startProxy(redis.url)];
    const worker = await addWorker(proxy.url);
    const result = send(site, 'job');
    await worker.untilJobs(1);
    await vi.waitFor(() => expect(site.machines).toMatchObject([{ name: 'lab', jobCount: 1 }]), PATIENCE);
    proxy.setDown(true);
    await expect(result).rejects.toThrow(WorkLost);
    expect([site.machines, logLines.join('')]).toEqual([[], expect.stringContaining('fallen silent')]);
    await vi.waitFor(async () => expect(await redis.call('keys', 'bull:hakam*:*.1*')).toEqual([]), PATIENCE);
  });

  it('stops a job that its caller cancels', async () => {
    const site = await openSite();
    const worker = await addWorker(redis.url);
    const cancel = new AbortController();
    const result = send(site, 'job', { signal: cancel.signal });
    await worker.untilJobs(1);
    cancel.abort(new Error('left'));
    await expect(result).rejects.toThrow('left');
    await worker.untilStopped();
  });

  it('stops the jobs of a site that crashed, and takes those of its successor at once', async () => {
    const proxy = await startProxy(redis.url);
    const crashed = await openSite(proxy.url);
    const worker = await addWorker(redis.url);
    send(crashed, 'old').catch(() => {});
    await worker.untilJobs(1);
    proxy.setDown(true);
    const result = send(await openSite(), 'new');
    await worker.untilStopped();
    worker.finish();
    expect(await result).toEqual(ACCEPTED);
  });

  it.each(['5.0.14', '6.0.16'])('does not start on Redis %s', async (version) => {
    const { url } = await startProxy(redis.url, version);
    const message = `its version is ${version}, and Hakam needs Redis 6.2 or later.`;
    await expect(openSite(url)).rejects.toThrow(message);
    await expect(addWorker(url)).rejects.toThrow(message);
  });

  it.each(['6.2.0', '6.10.1', '10.0.0'])('judges on Redis %s', async (version) => {
    const { url } = await startProxy(redis.url, version);
    const site = await openSite(url);
    (await addWorker(url)).finish();
    expect(await send(site, 'job')).toEqual(ACCEPTED);
  });

  it('names the version of an old Redis that was away at the start', async () => {
    const proxy = await startProxy(redis.url, '6.0.16');
    const logLines: string[] = [];
    proxy.setDown(true);
    const site = await openSite(proxy.url, logLines);
    proxy.setDown(false);
    await vi.waitFor(() => expect(logLines.join('')).toContain('its version is 6.0.16'), PATIENCE);
    expect(site.isConnected).toBe(false);
  });
});
