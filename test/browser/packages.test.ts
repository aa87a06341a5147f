import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  enter,
  faultsOf,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  watchForTrouble,
} from '../support/browser.ts';
import { LEGACY_SCORING, withoutNulls } from '../support/foreign-packages.ts';
import { TestSite } from '../support/site.ts';
import { zipOf } from '../support/zips.ts';

describe.skipIf(lacksChromium)('an admin on a phone', () => {
  let browser: Browser;
  let site: TestSite;

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), TestSite.start({ problems: {} })]);
    await site.createAdmin();
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));

  it('imports a package, reads its statement and exports it', async () => {
    const page = await openTab(browser, site, { viewport: { width: 360, height: 740 } });
    const trouble = watchForTrouble(page);
    await enter(page, '/login', 'teacher');
    await page.goto('/admin/new-problem?lang=uz');
    await follow(page, 'main a[href="/admin/import"]');
    const faults = await faultsOf(page);
    await page.setInputFiles('#files', {
      name: 'melons.zip',
      mimeType: 'application/zip',
      buffer: zipOf(withoutNulls(LEGACY_SCORING)),
    });
    await follow(page, 'main [type=submit]');
    await page.waitForSelector('[data-job-status=ready]');
    faults.push(...(await faultsOf(page)));
    await follow(page, '[value=publish]');

    await page.goto('/problems/melons');
    expect(await page.locator('.prose img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(
      1,
    );
    expect(await page.locator('.prose td math').textContent()).toContain('|a|');

    await page.goto('/admin/problems/melons/export');
    faults.push(...(await faultsOf(page)));
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('[download]')]);
    expect([download.suggestedFilename(), await download.failure()]).toEqual(['melons.zip', null]);
    expect([...faults, ...trouble]).toEqual([]);
  });
});
