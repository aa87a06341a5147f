import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ApiClient } from '../support/api-client.ts';
import {
  enter,
  faultsOf,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  watchForTrouble,
} from '../support/browser.ts';
import { PASSWORD } from '../support/site-client.ts';
import { TestSite } from '../support/site.ts';

describe.skipIf(lacksChromium)('on a phone', () => {
  let site: TestSite;
  let browser: Browser;
  beforeAll(async () => {
    [site, browser] = await Promise.all([TestSite.start({ problems: {} }), launchChromium()]);
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));

  it('a user makes a token, revokes it, and reads the reference', async () => {
    const page = await openTab(browser, site, { viewport: { width: 360, height: 740 } });
    const trouble = watchForTrouble(page);
    await enter(page, '/register?next=/settings', 'ali');
    await page.fill('#label', 'w'.repeat(64));
    await page.fill('#confirmation', PASSWORD);
    await follow(page, '#tokens [type=submit]');
    const client = new ApiClient(site.site, await page.innerText('[data-new-token] samp'));
    expect([(await client.get('/me')).status, await faultsOf(page)]).toEqual([200, []]);
    await follow(page, '.token button');
    expect((await client.get('/me')).status).toBe(401);

    await follow(page, '#tokens a');
    await page.press('#getSubmission summary', 'Enter');
    await page.click('#getSubmission a');
    expect(await page.innerText(':target + dl')).toContain('verdict');
    expect([await faultsOf(page), trouble]).toEqual([[], []]);
  });
});
