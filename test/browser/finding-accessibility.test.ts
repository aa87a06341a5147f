import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  AXE,
  enter,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  watchForTrouble,
} from '../support/browser.ts';
import { FIVE_PROBLEMS, record } from '../support/community.ts';
import { inDatabase, TestSite } from '../support/site.ts';

const LONGEST_NAME = 'W'.repeat(32);
const GUEST_PATHS = ['/', '/feed', '/feed?user=nobody', '/nowhere'];
const USER_PATHS = [
  '/',
  '/problems',
  '/ranking',
  `/users/${LONGEST_NAME}`,
  '/admin',
  '/settings?saved=language',
];

async function expectNoFault(page: Page): Promise<void> {
  await page.evaluate(AXE);
  const faults = await page.evaluate(`axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({
    violations: violations.map(({ id, nodes }) => id + ': ' + nodes[0].html),
    scrollsSideways: [...document.querySelectorAll('html, .flush')].some((box) => box.scrollWidth > box.clientWidth),
  }))`);
  expect([page.url(), faults]).toEqual([page.url(), { violations: [], scrollsSideways: false }]);
}

describe.skipIf(lacksChromium)('the pages for finding and following', () => {
  let browser: Browser;
  let site: TestSite;
  const run = (sql: string) => inDatabase(site.dataDirectory, (database) => database.runScript(sql));

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), TestSite.start({ problems: FIVE_PROBLEMS })]);
    await site.register(LONGEST_NAME);
    for (let n = 1; n <= 26; n++) record(site, `pupil${n}`, 'chess', 'AC');
    record(site, LONGEST_NAME, 'sum', 'AC');
    record(site, LONGEST_NAME, 'walk', 'TLE');
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));

  it.each([
    ['en', 'light', 1280],
    ['ru', 'dark', 360],
    ['uz', 'light', 320],
  ] as const)('pass axe-core and fit, in %s and %s at %i px', async (locale, colorScheme, width) => {
    const page = await openTab(browser, site, { locale, colorScheme, viewport: { width, height: 800 } });
    const trouble = watchForTrouble(page);
    for (const path of GUEST_PATHS) await page.goto(path).then(() => expectNoFault(page));
    await enter(page, '/login', LONGEST_NAME);
    for (const path of USER_PATHS) await page.goto(path).then(() => expectNoFault(page));
    for (const name of ['current', 'password', 'repeated']) await page.fill(`[name=${name}]`, name);
    await follow(page, '[action$=password] button');
    await expectNoFault(page);
    expect(trouble).toEqual([]);

    run('ALTER TABLE user_counts RENAME TO lost');
    const failed = await page.goto('/ranking');
    run('ALTER TABLE lost RENAME TO user_counts');
    expect(failed?.status()).toBe(500);
    await expectNoFault(page);
    await follow(page, 'main .primary');
    expect(await page.locator('.standings').count()).toBe(1);
  });
});
