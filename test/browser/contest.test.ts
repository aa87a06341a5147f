import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import {
  enter,
  faultsOf,
  finalVerdict,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  pressSubmit,
  watchForTrouble,
  writeSource,
} from '../support/browser.ts';
import { minute, setClock } from '../support/contests.ts';
import { SOLUTIONS } from '../support/site-problems.ts';
import { TestSite } from '../support/site.ts';

const CONTEST = '/contests/spring';
const PHONE = { viewport: { width: 360, height: 740 } };

const rowsOn = async (page: Page) =>
  (await page.locator('.board tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

async function solve(page: Page, letter: string, source: string) {
  await page.goto(CONTEST);
  await follow(page, `.contest-problems tr:has(b:text-is("${letter}")) a`);
  await writeSource(page, source);
  if (await page.isVisible('[name=source]')) await follow(page, '#solution-form [type=submit]');
  else await pressSubmit(page);
  return finalVerdict(page);
}

describe.skipIf(lacksChromium)('a whole contest', () => {
  let browser: Browser;
  let site: TestSite;
  let [jury, ali, bek, dina, screen] = [] as unknown as [Page, Page, Page, Page, Page];
  let trouble: string[][];

  beforeAll(async () => {
    setClock(-10);
    [browser, site] = await Promise.all([
      launchChromium(),
      TestSite.start({ problems: { sum: {}, next: { 'problem.yaml': 'name: Unannounced' } } }),
    ]);
    jury = await openTab(browser, site);
    ali = await openTab(browser, site, { ...PHONE, locale: 'uz' });
    bek = await openTab(browser, site, { locale: 'ru', timezoneId: 'America/New_York' });
    dina = await openTab(browser, site, { javaScriptEnabled: false });
    screen = await jury.context().newPage();
    trouble = [jury, ali, bek, screen].map(watchForTrouble);
    await enter(jury, new URL(site.site.setupUrl!).pathname, 'jury');
    for (const [name, page] of Object.entries({ ali, bek, dina })) await enter(page, '/register', name);
    site.sql("UPDATE problems SET state = 'draft' WHERE slug = 'next' RETURNING id");
  });
  afterAll(async () => {
    vi.useRealTimers();
    await Promise.all([browser.close(), site.dispose()]);
  });

  it('is set up in the form, and joined with its code', async () => {
    await jury.goto('/contests');
    await follow(jury, 'text=New contest');
    const day = minute(0).slice(0, 10);
    const typed = {
      'title.en': 'Spring round',
      'title.uz': 'Bahorgi tur',
      slug: 'spring',
      startsAt: `${day}T10:00`,
      endsAt: `${day}T12:00`,
      freezeAt: `${day}T11:00`,
      'problem.A': 'sum',
      'problem.B': 'next',
    };
    for (const [name, value] of Object.entries(typed)) await jury.fill(`[name="${name}"]`, value);
    await jury.selectOption('[name=admission]', 'code');
    expect(await faultsOf(jury)).toEqual([]);
    await follow(jury, 'main [type=submit]');
    const code = await jury.innerText('[data-invitation]');
    for (const page of [ali, bek, dina]) {
      await page.goto(CONTEST);
      await page.fill('[name=code]', code);
      await follow(page, '[data-way-in=join]');
    }
    expect([await ali.innerText('h1'), await ali.locator('.contest-problems').count()]).toEqual([
      'Bahorgi tur',
      0,
    ]);
    // The browser's own clock is a day behind.
    expect(await bek.innerText('[data-deadline]')).toMatch(/^00:(10:00|09:[2-5]\d)$/);
  });

  it('starts on the open pages, and carries a question and an announcement', async () => {
    setClock(0);
    await ali.waitForSelector('.contest-problems >> text=Unannounced');
    expect(await faultsOf(ali)).toEqual([]);
    await dina.goto(`${CONTEST}/messages`);
    await dina.fill('[name=text]', 'May a be negative?');
    await follow(dina, 'main [type=submit]');
    await bek.goto('/problems/sum');
    await follow(jury, 'text=1 question waits');
    await follow(jury, '[data-answer]');
    await jury.fill('[name=text]', 'It may.');
    await jury.check('[name=isPublic]');
    await follow(jury, 'main [type=submit]');
    await bek.waitForSelector('.contest-strip [role=status] >> text=It may.');
    expect([...(await faultsOf(jury)), ...(await faultsOf(bek))]).toEqual([]);
  });

  it('shows verdicts in the standings as they come, until the freeze', async () => {
    await screen.goto(`${CONTEST}/projector`);
    setClock(10);
    expect([await solve(ali, 'A', SOLUTIONS.right), await solve(bek, 'A', SOLUTIONS.wrong)]).toEqual([
      'AC',
      'WA',
    ]);
    setClock(20);
    await solve(bek, 'A', SOLUTIONS.right);
    await expect
      .poll(() => rowsOn(screen), { timeout: 30_000 })
      .toEqual(['1 ali 1 10 ★+ 10', '2 bek 1 40 +1 20', '3 dina 0 0']);

    setClock(70);
    for (const [page, letter, source] of [
      [dina, 'A', 'right'],
      [dina, 'B', 'right'],
      [ali, 'B', 'wrong'],
    ] as const)
      await solve(page, letter, SOLUTIONS[source]);
    await ali.goto(`${CONTEST}/standings`);
    expect(await rowsOn(ali)).toEqual(['1 ali 1 10 ★+ 10 ? 1', '2 bek 1 40 +1 20', '3 dina 0 0 ? 1 ? 1']);
    expect([await ali.locator('.leaders path').count(), await faultsOf(ali)]).toEqual([2, []]);
  });

  it('is revealed from the bottom with the space bar, and its new problem joins the catalogue', async () => {
    setClock(121);
    await screen.goto(`${CONTEST}/projector`);
    const lastRows = [];
    while (await screen.isVisible('[value=step]')) {
      await screen.waitForSelector('[value=step]:focus');
      await Promise.all([screen.waitForEvent('load'), screen.keyboard.press('Space')]);
      lastRows.push((await rowsOn(screen)).at(-1));
    }
    expect(lastRows).toEqual(['3 dina 1 70 + 70 ? 1', ...Array(3).fill('3 bek 1 40 +1 20')]);
    await expect
      .poll(() => rowsOn(ali), { timeout: 30_000 })
      .toEqual(['1 dina 2 140 + 70 ★+ 70', '2 ali 1 10 ★+ 10 −1', '3 bek 1 40 +1 20']);
    await jury.goto(`${CONTEST}/manage`);
    expect([...(await faultsOf(screen)), ...(await faultsOf(jury))]).toEqual([]);
    await follow(jury, 'text=Verify and publish');
    await jury.waitForSelector('[data-job-status=applied]');
    await bek.goto('/problems');
    expect([await bek.isVisible('text=Unannounced'), trouble.flat()]).toEqual([true, []]);
  });
});
