import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../judge/index.ts';
import {
  enter,
  faultsOf,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  pressSubmit,
  runVerdict,
  sendSolution,
  watchForTrouble,
  writeSource,
} from '../support/browser.ts';
import { BURN } from '../support/judge.ts';
import { SEARCHABLE, WEAK } from '../support/searching.ts';
import { SOLUTIONS } from '../support/site-problems.ts';
import { TestSite } from '../support/site.ts';

const slug = 'fill-the-square';
const OVERLOOKS = readFileSync(packagePath('bench/wrong-solutions', slug, 'overlooks-the-right.cjs'), 'utf8');
const PHONE = { viewport: { width: 360, height: 740 } };

/** Its inputs grow by a tail of zeros, and its last test is the largest of them. */
const GROWING = {
  'problem.yaml': 'name: Sum\nlimits: { time_limit: 0.2 }\n',
  'hakam.yaml': `${SEARCHABLE['hakam.yaml']!.replace('min_size: 3, max_size: 3', 'min_size: 100, max_size: 3000')}generate:
  - { name: large, generator: random, seeds: 1 }`,
  'generators/random.js': "console.log('1 2' + ' 0'.repeat(process.argv[3]));",
  'input_validators/validate.js': 'process.exit(42);',
};
const SLOW = `${BURN} const all = require('fs').readFileSync(0, 'utf8').split(' ');
  burn(all.length / 10); console.log(+all[0] + +all[1]);`;

describe.skipIf(lacksChromium)('searching for a failing input', () => {
  let browser: Browser;
  let site: TestSite;

  beforeAll(async () => {
    const packages = [{ slug, directory: packagePath('problems', slug) }];
    const problems = { weak: WEAK, growing: GROWING };
    [browser, site] = await Promise.all([launchChromium(), TestSite.start({ packages, problems })]);
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));

  it('takes one click from a verdict, and one more to run the input', async () => {
    const page = await openTab(browser, site);
    const trouble = watchForTrouble(page);
    await enter(page, `/register?next=/problems/${slug}`, 'solver');
    await writeSource(page, OVERLOOKS);
    await pressSubmit(page);
    await follow(page, '[data-search]');
    await page.waitForSelector('[data-search-status=found] .diff mark');
    await page.waitForLoadState();
    expect(await faultsOf(page)).toEqual([]);
    await follow(page, '[data-to-run-box]');
    expect(await page.inputValue('[name=input]')).toMatch(/^1\n2\n..\n..\n$/);
    await page.click('[data-run]');
    expect([await runVerdict(page), trouble]).toEqual(['WA', []]);
  });

  it('works without JavaScript', async () => {
    const page = await openTab(browser, site, { javaScriptEnabled: false });
    await enter(page, '/register', 'plain');
    await sendSolution(page, 'weak', SOLUTIONS.wrong);
    await page.click('[data-search]');
    await page.click('[data-to-run-box]');
    await page.waitForURL(/search=/);
    expect(await page.inputValue('[name=input]')).toBe('0 1\n');
  });

  it("plots a slow solution's time on a phone", async () => {
    const page = await openTab(browser, site, { ...PHONE, locale: 'uz' });
    await enter(page, '/register', 'slow');
    await sendSolution(page, 'growing', SLOW);
    await follow(page, '[data-search]');
    await page.waitForSelector('[data-search-status=slow]');
    await page.click('summary >> text=Jadval');
    expect(await page.locator('.time-chart .own circle').count()).toBe(4);
    expect(await page.textContent('tbody tr:last-child')).toContain('> 200 ms');
    expect(await faultsOf(page)).toEqual([]);
  });

  it("lets an admin add a survivor's test", async () => {
    const page = await openTab(browser, site, { ...PHONE, locale: 'ru' });
    await enter(page, new URL(site.site.setupUrl!).pathname, 'teacher');
    await page.goto('/admin/problems/weak/strength');
    expect(await faultsOf(page)).toEqual([]);
    await follow(page, '[value=strength]');
    await page.click('.gaps summary >> nth=0');
    expect(await faultsOf(page)).toEqual([]);
    await follow(page, '[data-gap=open] >> nth=0');
    expect(await page.locator('[data-gap=added]').count()).toBe(2);
  });
});
