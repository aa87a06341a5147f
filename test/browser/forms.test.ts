import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  enter,
  finalVerdict,
  follow,
  lacksChromium,
  lanUrl,
  launchChromium,
  openTab,
  pressSubmit,
  sendCredentials,
  sendSolution,
  writeSource,
} from '../support/browser.ts';
import { GENERIC_STARTERS } from '../../server/problems/catalog/starters.ts';
import { ECHO, SOLUTIONS } from '../support/site-problems.ts';
import { TestSite } from '../support/site.ts';

const CODE = `\n  // </textarea> oʻn &amp;\n${SOLUTIONS.right}  \n`;

describe.skipIf(lacksChromium)('forms', () => {
  let browser: Browser;
  let site: TestSite;

  beforeAll(async () => {
    const options = { problems: { sum: {}, echo: ECHO }, settings: { sourceLimitKib: 1 } };
    [browser, site] = await Promise.all([launchChromium(), TestSite.start(options)]);
    await Promise.all([site.register('student'), site.createAdmin()]);
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));

  describe('without JavaScript', () => {
    const openPlainTab = () => openTab(browser, site, { javaScriptEnabled: false });

    it("take a guest's code through registration and a change of language to a verdict", async () => {
      const page = await openPlainTab();
      await sendSolution(page, 'sum', CODE, 'typescript');
      await follow(page, 'a[hreflang=ru]');
      await follow(page, 'main a[href^="/register"]');
      await sendCredentials(page, 'student');
      expect(await page.textContent('[role=alert]')).toBe('Имя student уже занято.');
      await sendCredentials(page, 'newcomer');
      expect(await page.inputValue('[name=source]')).toBe(CODE);
      expect(await page.inputValue('[name=language]')).toBe('typescript');

      const resume = site.pauseJudging();
      await follow(page, 'main [type=submit]');
      expect(await page.textContent('.verdict')).toBe('Проверяется');
      resume();
      expect(await finalVerdict(page)).toBe('AC');
    });

    it('keep code when the guest logs in from the header', async () => {
      const page = await openPlainTab();
      await page.goto('/problems/sum');
      await page.fill('[name=source]', CODE);
      await follow(page, 'header >> text=Log in');
      await sendCredentials(page, 'student');
      expect(await page.inputValue('[name=source]')).toBe(CODE);
    });

    it('keep code when the session has expired', async () => {
      const page = await openPlainTab();
      await enter(page, '/login?next=/problems/sum', 'student');
      await page.fill('[name=source]', CODE);
      site.sql('UPDATE sessions SET expires_at = 0 RETURNING 1');
      await follow(page, 'main [type=submit]');
      await sendCredentials(page, 'student');
      expect(await page.inputValue('[name=source]')).toBe(CODE);
    });

    it('run code on an own input, and keep both as the draft', async () => {
      const page = await openPlainTab();
      await enter(page, '/login?next=/problems/sum', 'student');
      await writeSource(page, SOLUTIONS.wrong);
      await page.check('#on-input');
      await page.fill('[name=input]', '7 5');
      await follow(page, '[data-run]');
      expect(await page.locator('.diff mark').allTextContents()).toEqual(['12', '2']);
      expect(await page.locator('.needs-script:visible').count()).toBe(0);
      await page.goto('/problems/sum');
      expect([await page.inputValue('[name=source]'), await page.inputValue('[name=input]')]).toEqual([
        SOLUTIONS.wrong,
        '7 5',
      ]);
    });

    it('let an admin add, edit and delete a test with its blank lines and spaces intact', async () => {
      const page = await openPlainTab();
      const input = '\n\n  a \n \n';
      await enter(page, '/login?next=/admin/problems/echo/tests', 'teacher');
      await page.fill('[name=input]', input);
      await follow(page, 'main [type=submit]');
      await follow(page, 'tr.current a');
      await page.check('[name=example]');
      await follow(page, 'main [type=submit]');
      await follow(page, 'tr.current a');
      expect(await page.inputValue('[name=input]')).toBe(input);
      expect(await page.locator('pre').first().textContent()).toBe(input);
      await page.click('summary');
      await follow(page, 'text=Yes, delete it');
      expect(await page.locator('tbody tr').count()).toBe(3);
    });
  });

  it('keep what was typed across a change of language, except a password, and then store none of it', async () => {
    const page = await openTab(browser, site);
    await page.goto('/login?next=/problems/sum');
    await page.fill('[name=username]', 'student');
    await page.fill('[name=password]', 'not to be stored');
    await follow(page, 'a[hreflang=ru]');
    expect([await page.inputValue('[name=username]'), await page.inputValue('[name=password]')]).toEqual([
      'student',
      '',
    ]);
    await sendCredentials(page, 'student');
    await writeSource(page, CODE);
    await follow(page, 'a[hreflang=uz]');
    expect(await page.inputValue('[name=source]')).toBe(CODE);
    expect(await page.evaluate('sessionStorage.length + localStorage.length')).toBe(0);
  });

  it("keep a guest's code while they look at another tab, and offer it after a login from there", async () => {
    const page = await openTab(browser, site);
    await page.goto('/problems/sum');
    await writeSource(page, '// as a guest');
    await follow(page, '.problem-tabs >> text=Solutions');
    await page.goto('/problems/sum');
    expect(await page.textContent('.cm-content')).toBe('// as a guest');
    await enter(page, '/login?next=/problems/sum', 'student');
    expect(await page.inputValue('[name=source]')).not.toContain('guest');
    await page.click('[data-guest-code] button');
    expect(await page.textContent('.cm-content')).toBe('// as a guest');
    expect(await page.evaluate('sessionStorage.length')).toBe(0);
  });

  it('show the next user of the PC no code through the Back button', async () => {
    const page = await openTab(browser, site);
    await enter(page, '/login', 'student');
    await sendSolution(page, 'sum', '// my own work');
    await follow(page, 'text=Log out');
    await page.goBack();
    expect(await page.content()).not.toContain('my own work');
    await page.goBack();
    expect(await page.inputValue('[name=source]')).toBe(GENERIC_STARTERS.javascript);
  });

  it("keep a guest's code in the editor through a login from the header", async () => {
    const page = await openTab(browser, site);
    await page.goto('/problems/sum');
    await writeSource(page, CODE);
    await follow(page, 'header >> text=Log in');
    await sendCredentials(page, 'student');
    expect(await page.inputValue('[name=source]')).toBe(CODE);
  });

  it('keep a source that is too large for the server to read', async () => {
    const page = await openTab(browser, site);
    const source = `${'€'.repeat(999)}\n`.repeat(2200);
    await page.goto('/problems/sum');
    await writeSource(page, source);
    await pressSubmit(page);
    expect(await page.textContent('#refusal')).toContain('The limit is 1 KiB for the source code');
    expect(await page.evaluate("document.querySelector('#source').value.length")).toBe(source.length);
  });

  it('are refused from another port of the same host, to which SameSite cookies are blind', async () => {
    const form = `<form method="post" action="${lanUrl(site)}/logout"><button>Go</button></form>`;
    const neighbour = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(form),
    );
    await once(neighbour.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void neighbour.close());
    const page = await openTab(browser, site);
    await enter(page, '/login', 'student');
    await page.goto(lanUrl(site).replace(/\d+$/, String((neighbour.address() as AddressInfo).port)));
    await follow(page, 'button');
    expect(await page.textContent('h1')).toBe('Not allowed');
    expect(await page.textContent('.username')).toBe('student');
  });
});
