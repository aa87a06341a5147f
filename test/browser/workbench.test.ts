import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { GENERIC_STARTERS } from '../../server/problems/catalog/starters.ts';
import {
  enter,
  finalVerdict,
  follow,
  lacksChromium,
  launchChromium,
  openTab,
  pressSubmit,
  runVerdict,
  watchForTrouble,
  writeSource,
} from '../support/browser.ts';
import { ECHO, SOLUTIONS } from '../support/site-problems.ts';
import { TestSite } from '../support/site.ts';

const SPACED = '  a  b \n\n';

describe.skipIf(lacksChromium)('the workbench', () => {
  let browser: Browser;
  let site: TestSite;
  let page: Page;
  let trouble: string[];

  beforeAll(async () => {
    const problems = { sum: {}, fresh: {}, switched: {}, echo: { ...ECHO, 'data/sample/1.in': SPACED } };
    [browser, site] = await Promise.all([launchChromium(), TestSite.start({ problems })]);
    page = await openTab(browser, site);
    trouble = watchForTrouble(page);
    await enter(page, '/register', 'student');
  });
  afterAll(() => Promise.all([browser.close(), site.dispose()]));
  afterEach(() => {
    const unexpected = trouble.splice(0).filter((text) => !/ERR_(INTERNET_DISCONNECTED|FAILED)/.test(text));
    if (unexpected.length > 0) throw new Error(unexpected.join('\n'));
  });

  const source = () => page.inputValue('[name=source]');
  async function open(code: string, slug = 'sum') {
    await page.goto(`/problems/${slug}`);
    await writeSource(page, code);
  }

  it('gives starter code in the chosen language, until it is edited, and again on request', async () => {
    await page.goto('/problems/fresh');
    await page.selectOption('#language', 'typescript');
    expect(await source()).toBe(GENERIC_STARTERS.typescript);
    await writeSource(page, 'f(1)');
    await page.selectOption('#language', 'javascript');
    expect(await source()).toBe('f(1)');
    await page.click('text=Start over');
    expect(await source()).toBe(GENERIC_STARTERS.javascript);
    await page.keyboard.press('Control+z');
    expect(await source()).toBe('f(1)');
  });

  it('types over a selection, and wraps one in brackets', async () => {
    await open('const a = 1;\nlet b = "2";');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('x+1');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('(');
    expect(await source()).toBe('(x+1)');
  });

  it('keeps the result and the chosen input across a change of language, and leaves a newer draft alone', async () => {
    await open(SOLUTIONS.right, 'switched');
    await page.click('[for=on-input]');
    await page.fill('#input', '20 22');
    await page.waitForSelector('text=Draft saved');
    const other = await page.context().newPage();
    await other.goto('/problems/switched');
    await writeSource(other, '// newer');
    await other.waitForSelector('text=Draft saved');

    await page.click('[data-run]');
    expect(await runVerdict(page)).toBe('AC');
    await follow(page, 'a[hreflang=ru]');
    expect(await page.textContent('#outcome:has([data-run-verdict])')).toMatch(/Это был только запуск[^]*42/);
    expect([await source(), await page.isChecked('#on-input')]).toEqual([SOLUTIONS.right, true]);
    await page.waitForSelector('text=Черновик сохранён');
    await pressSubmit(page);
    await follow(page, 'a[hreflang=en]');
    expect(await finalVerdict(page)).toBe('AC');
    await page.waitForSelector('text=Draft saved');
    await other.reload();
    expect(await other.inputValue('[name=source]')).toBe('// newer');
    await other.close();
  });

  it('indents with Tab, and lets the keyboard out after Escape', async () => {
    await open('1');
    for (const key of ['Tab', 'Escape', 'Tab']) await page.keyboard.press(key);
    expect(await source()).toBe('  1');
    expect(await page.locator('.code-editor:focus-within').count()).toBe(0);
  });

  it('keeps a draft for its author, and shows the next user of the PC none', async () => {
    const pc = await openTab(browser, site);
    await enter(pc, '/register?next=/problems/sum', 'first');
    await writeSource(pc, '// half done');
    await pc.waitForSelector('text=Draft saved');
    expect(await pc.evaluate('sessionStorage.length + localStorage.length')).toBe(0);
    await pc.keyboard.type('!');
    await follow(pc, 'text=Log out');
    await enter(pc, '/register?next=/problems/sum', 'second');
    expect(await pc.inputValue('[name=source]')).toBe(GENERIC_STARTERS.javascript);
    await follow(pc, 'text=Log out');
    await enter(pc, '/login?next=/problems/sum', 'first');
    expect(await pc.textContent('.cm-content')).toBe('// half done!');
  });

  it('opens a file as Notepad saves it, and takes the language from its name', async () => {
    await open('');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.click('text=Open a file')]);
    const buffer = Buffer.from('\uFEFF// сумма\r\nlet a: 1', 'utf16le');
    await picker.setFiles({ name: 'sum.ts', mimeType: 'text/plain', buffer });
    await page.waitForSelector('.cm-line >> text=сумма');
    expect([await source(), await page.inputValue('#language')]).toEqual([
      '// сумма\nlet a: 1',
      'typescript',
    ]);
  });

  it('copies an example exactly, with no clipboard API', async () => {
    await open('', 'echo');
    await page.click('.example [data-copy] >> nth=0');
    await page.waitForSelector('text=Copied');
    await page.press('.cm-content', 'Control+v');
    expect(await source()).toBe(SPACED);
  });

  it('runs and submits from the keyboard, without leaving the page', async () => {
    const before = site.count('submissions');
    await open(SOLUTIONS.right);
    await page.keyboard.press('Control+Shift+Enter');
    expect(await runVerdict(page)).toBe('AC');
    expect(await page.textContent('#outcome')).toMatch(/\d+ ms · \d/);
    expect([site.count('submissions'), await page.isVisible('[data-solved-mark]')]).toEqual([before, false]);
    await page.keyboard.press('Control+Enter');
    expect(await finalVerdict(page)).toBe('AC');
    expect([await source(), new URL(page.url()).pathname]).toEqual([SOLUTIONS.right, '/problems/sum']);
    expect(await page.isVisible('[data-solved-mark]')).toBe(true);
  });

  it('shows the reference answer beside a wrong one, and whitespace on request', async () => {
    await open("console.error('note'); console.log('9  x')");
    await page.check('#on-input');
    await page.fill('#input', '20 22');
    await page.click('[data-run]');
    expect(await runVerdict(page)).toBe('WA');
    expect(await page.locator('.diff mark').allTextContents()).toEqual(['42', '9', 'x']);
    expect(await page.locator('#outcome samp').allTextContents()).toEqual(['20 22\n', 'note\n']);
    const dots = () =>
      page.evaluate("getComputedStyle(document.querySelector('.diff .spaces')).backgroundImage");
    expect(await dots()).toBe('none');
    await page.click('text=Show spaces');
    expect(await dots()).toContain('gradient');
  });

  it.each([
    ['[data-run]', 'javascript', '1;\nlet x = ;\n3;'],
    ['[data-run]', 'javascript', '1;\nnull.x;\n3;'],
    ['#solution-form [type=submit]', 'typescript', 'type T = any;\n(null as T).x;\n3;'],
  ])('marks the line of an error until the next edit: %s, %s, %j', async (button, language, code) => {
    await open(code);
    await page.selectOption('#language', language);
    await page.click(button);
    expect(await page.textContent('.error-line')).toBe(code.split('\n')[1]);
    await page.press('.cm-content', ';');
    expect(await page.locator('.error-line').count()).toBe(0);
  });

  it('follows a submission test by test through a dropped connection and a reload', async () => {
    const resume = site.pauseJudging();
    await open(SOLUTIONS.slow);
    await pressSubmit(page);
    await page.reload();
    await page.context().setOffline(true);
    await page.waitForSelector('text=The site is not answering');
    await page.context().setOffline(false);
    await page.waitForSelector('text=The site is not answering', { state: 'hidden' });
    resume();
    await page.waitForSelector('#outcome:has(.pending) .test-grid .tone-AC');
    expect(await finalVerdict(page)).toBe('AC');
  });

  it('makes one submission of a second try after a lost answer', async () => {
    const before = site.count('submissions');
    await open(SOLUTIONS.wrong);
    await page.route(
      '**/submit?*',
      async (route) => {
        await route.fetch({
          url: `${site.site.url}/problems/sum/submit`,
          headers: { ...(await route.request().allHeaders()), origin: site.site.url },
        });
        await route.abort();
      },
      { times: 1 },
    );
    await pressSubmit(page);
    expect(await page.textContent('#refusal')).toContain('did not answer');
    expect(site.count('submissions')).toBe(before + 1);
    await pressSubmit(page);
    expect([await finalVerdict(page), site.count('submissions')]).toEqual(['WA', before + 1]);
  });

  it('says when a draft could not be saved, and saves it when the site is back', async () => {
    await page.goto('/problems/fresh');
    await page.context().setOffline(true);
    await writeSource(page, '// typed offline');
    await page.waitForSelector('text=The draft is not saved');
    await page.context().setOffline(false);
    await page.waitForSelector('text=Draft saved');
    await page.reload();
    expect(await source()).toBe('// typed offline');
  });
});
