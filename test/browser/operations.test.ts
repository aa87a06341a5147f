import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Daemon } from '../../bench/operations/daemon.ts';
import { RedisServer } from '../../bench/operations/redis-server.ts';
import { packagePath } from '../../judge/index.ts';
import {
  enter,
  faultsOf,
  finalVerdict,
  lacksChromium,
  launchChromium,
  openTab,
  pressSubmit,
  watchForTrouble,
  writeSource,
} from '../support/browser.ts';
import { startNginx } from '../support/nginx.ts';
import { lacksProgram } from '../support/programs.ts';
import { SOLUTIONS } from '../support/site-problems.ts';
import { TestSite } from '../support/site.ts';

const isLacking =
  lacksChromium ||
  lacksProgram('redis-server') ||
  lacksProgram('nginx') ||
  lacksProgram('openssl', ['version']);

describe.skipIf(isLacking)('behind nginx with TLS', () => {
  let browser: Browser;
  let redis: RedisServer;
  let site: TestSite;
  let nginx: Awaited<ReturnType<typeof startNginx>>;
  beforeAll(async () => {
    [browser, redis] = await Promise.all([launchChromium(), RedisServer.start()]);
    site = await TestSite.start({ settings: { trustProxy: 1, queue: redis.url } });
    nginx = await startNginx(site.folder, site.site.port);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), nginx.daemon.stop(), site.dispose()]);
    await redis.stop();
  });

  it('pages stay live, from a place in the queue to a verdict by a worker that fetches through it', async () => {
    const page = await openTab(browser, site, {
      baseURL: `https://hakam.test:${nginx.port}`,
      ignoreHTTPSErrors: true,
    });
    const trouble = watchForTrouble(page);
    const setupPath = new URL(site.site.setupUrl!).pathname;
    await enter(page, setupPath, 'teacher');
    expect(await page.context().cookies()).toContainEqual(
      expect.objectContaining({ name: 'hakam_session', secure: true }),
    );
    // A proxy that buffered the stream would hold its first ping back.
    const firstEvent = `new Promise((resolve) => {
      const source = new EventSource('/events');
      source.onmessage = ({ data }) => resolve(data, source.close());
    })`;
    expect(await page.evaluate(firstEvent)).toBe('ping');
    await page.goto('/problems/sum');
    await writeSource(page, SOLUTIONS.slow.replace('1000', '700'));
    await pressSubmit(page);
    expect(await page.textContent('[data-queue-place]')).toBe('Place in the queue: 1');
    const queuePage = await page.context().newPage();
    await queuePage.setViewportSize({ width: 360, height: 700 });
    await queuePage.goto('/admin/queue');
    await queuePage.waitForSelector('[data-fault=workers]');

    const server = `https://127.0.0.1:${nginx.port}`;
    const flags = [
      '--queue',
      redis.url,
      '--server',
      server,
      '--cache',
      join(site.folder, 'cache'),
      '--workers',
      '1',
    ];
    const trusting = ['env', `NODE_EXTRA_CA_CERTS=${nginx.certificate}`, process.execPath];
    const worker = new Daemon(
      [...trusting, packagePath('dist/cli/main.js'), 'worker', ...flags],
      /takes jobs/,
    );
    onTestFinished(() => worker.stop().then(() => {}));
    await worker.start();
    await page.getByText(/Tests passed: [12] of 3/).waitFor();
    expect(await finalVerdict(page)).toBe('AC');
    await queuePage.getByText('Submissions judged: 1').waitFor();
    expect([
      await queuePage.locator('[data-worker=ready]').count(),
      await faultsOf(queuePage),
      trouble,
    ]).toEqual([1, [], []]);
    for (const language of ['uz', 'ru']) {
      await queuePage.goto(`/admin/queue?lang=${language}`);
      expect(await faultsOf(queuePage)).toEqual([]);
    }
    expect(nginx.accessLog()).toMatch(/GET \/workers\/files\/\w{64} 200/);
    expect(nginx.accessLog()).not.toContain(setupPath);
  });
});
