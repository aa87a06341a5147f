// Remakes the pictures in docs/images/ on a new site, by taking the steps of the manual's walk-throughs.
// Buttons are pressed by the names that the manual gives them, so a renamed one stops the script.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** @import { Browser, Page } from 'playwright-core' */

const ROOT = join(import.meta.dirname, '..');
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const PASSWORD = 'not a secret';
const WIDTH = 1280;

const READ = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n";
const RIGHT_SUM = `${READ}console.log(a + b);\n`;
const WRONG_SUM = `${READ}if (a && b) console.log(a + b);\n`;

/** Each student's tries at each of these problems, in order: `+` is a right solution and `-` a wrong one. */
const PROBLEMS = ['a-plus-b', 'middle-melon', 'taxi-fare'];
const WRONG = ['joins-the-texts', 'sorts-as-text', 'six-is-still-night'];
const TRIES = [
  ['+', '-+', '+'],
  ['+', '+', '--'],
  ['-+', '-', '-'],
  ['+', '-', ''],
];

/** @param {Page} page @param {string} name A link or a button that leads to another page. */
async function press(page, name) {
  const [button, link] = [page.getByRole('button', { name }), page.getByRole('link', { name })];
  const label = new RegExp(`^\\s*${name.replace(/[+()]/g, '\\$&')}[\\s\\d]*$`);
  await Promise.all([page.waitForEvent('load'), button.or(link).filter({ hasText: label }).first().click()]);
}

/** @param {Page} page @param {string} name @param {number} height */
async function shoot(page, name, height) {
  await page.mouse.move(0, 0);
  await page.evaluate('for (const each of document.querySelectorAll("*")) each.scrollTop = 0');
  const path = join(ROOT, 'docs/images', `${name}.png`);
  await page.screenshot({ path, clip: { x: 0, y: 0, width: WIDTH, height } });
  console.log(`docs/images/${name}.png`);
}

/** @param {Browser} browser @param {string} address A form with a username and a password. */
async function enter(browser, address, username = '', password = PASSWORD) {
  const page = await browser.newPage({
    baseURL: new URL(address).origin,
    viewport: { width: WIDTH, height: 1000 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(45_000);
  await page.goto(address);
  await page.fill('[name=username]', username);
  await page.fill('[name=password]', password);
  await Promise.all([page.waitForEvent('load'), page.click('main [type=submit]')]);
  return page;
}

/** @param {Page} page @param {string} path @param {Record<string, string>} form */
async function post(page, path, form = {}) {
  const response = await page.request.post(path, { form });
  if (!response.ok()) throw new Error(`${path} gave ${response.status()}`);
  return response;
}

/** @param {number} minutes From now, in the site's time zone. */
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 16);

/** @param {Page} page */
const jobEnd = (page) => page.waitForSelector('[data-job-status]:not([data-job-status=running])');

/** @param {Page} student @param {string} source @param {string} verdict */
async function submit(student, source, verdict) {
  await student.fill('.cm-content', source);
  await student.getByRole('button', { name: 'Submit', exact: true }).click();
  await student.waitForSelector(`[data-submission-verdict=${verdict}]`);
}

/** @param {Page} student */
async function solve(student) {
  await student.goto('/problems/a-plus-b');
  // As if its corner had been dragged, to make room for the result.
  await student.waitForSelector('.code-editor');
  await student.evaluate("document.querySelector('.code-editor').style.height = '5rem'");
  await student.fill('.cm-content', WRONG_SUM);
  await student.getByRole('button', { name: 'Run', exact: true }).click();
  await student.waitForSelector('[data-run-verdict=AC]');
  await submit(student, WRONG_SUM, 'WA');
  await shoot(student, 'student', 1000);
  await press(student, 'Show me a small failing input');
  await student.waitForSelector('[data-search-status=found]');
  await press(student, 'Put it in the Run box');
  await submit(student, RIGHT_SUM, 'AC');
}

/** @param {Page} teacher @returns {Promise<string[]>} The students' passwords. */
async function startClass(teacher) {
  await press(teacher, 'Classes');
  await teacher.fill('#name', '7-A');
  await press(teacher, 'Create the class');
  await press(teacher, 'Add students from a roster');
  await teacher.fill('#roster', ['One', 'Two', 'Three', 'Four'].map((name) => `Student ${name}`).join('\n'));
  await press(teacher, 'Preview');
  await press(teacher, 'Add 4 students');
  await teacher.waitForSelector('[data-slips=ready]');
  await teacher.waitForLoadState();
  const passwords = await teacher.locator('[data-password]').allTextContents();
  await press(teacher, 'I have the slips: activate them');

  await press(teacher, 'Assignments');
  await press(teacher, 'New assignment');
  await teacher.fill('#title', 'First steps');
  for (const slug of PROBLEMS) await teacher.check(`[name=problems][value=${slug}]`);
  await teacher.fill('#dueAt', inMinutes(7 * 24 * 60));
  await press(teacher, 'Create the assignment');
  return passwords;
}

/** @param {Page} teacher */
function startContest(teacher) {
  return post(teacher, '/new-contest', {
    slug: 'practice',
    'title.en': 'Practice round',
    rules: 'icpc',
    admission: 'open',
    timeZone: 'UTC',
    startsAt: inMinutes(-25),
    endsAt: inMinutes(95),
    ...Object.fromEntries(PROBLEMS.map((slug, index) => [`problem.${'ABC'[index]}`, slug])),
  });
}

/** @param {Page} student @param {string[]} tries */
async function compete(student, tries) {
  await student.goto('/contests/practice');
  await press(student, 'Take part');
  for (const [index, slug] of PROBLEMS.entries()) {
    for (const sign of tries[index] ?? '') {
      const file = sign === '+' ? 'accepted/function.js' : `wrong_answer/${WRONG[index]}.js`;
      const source = readFileSync(join(ROOT, 'problems', slug, 'submissions', file), 'utf8');
      const sent = await post(student, `/problems/${slug}/submit`, { language: 'javascript', source });
      while (!(await (await student.request.get(sent.url())).text()).includes('data-submission-verdict'))
        await sleep(200);
    }
  }
}

/** @param {Page} setter */
async function setProblem(setter) {
  await press(setter, 'My problems');
  await press(setter, 'New problem');
  await setter.fill('#name', 'Two melons');
  await setter.fill('#slug', 'two-melons');
  await press(setter, 'Create');
  await press(setter, 'Statement');
  await setter.fill('#text-en', 'Two melons weigh $a$ and $b$. Print their total weight.');
  await press(setter, 'Save');

  await press(setter, 'Programs');
  for (const role of ['reference', 'validator', 'generator']) {
    await Promise.all([setter.waitForEvent('load'), setter.click(`[data-role=${role}] .button`)]);
    await press(setter, 'Save');
  }

  await press(setter, 'Tests');
  await setter.fill('#input', '3 4');
  await setter.check('[name=example]');
  await Promise.all([setter.waitForEvent('load'), setter.click('main [type=submit]')]);
  await press(setter, 'Generate');
  await press(setter, 'Preview');
  await jobEnd(setter);
  await press(setter, 'Add 10 tests');
  await press(setter, 'Verify and publish');
  await setter.waitForSelector('[data-job-status=applied]');
  await shoot(setter, 'setter', 830);
}

/** @param {Browser} browser @param {string} setupLink */
async function walkThrough(browser, setupLink) {
  const { origin } = new URL(setupLink);
  const admin = await enter(browser, setupLink, 'admin1');
  await solve(await enter(browser, `${origin}/register`, 'student1'));

  const teacher = await enter(browser, `${origin}/register`, 'teacher1');
  await press(admin, 'Admin');
  await press(admin, 'Users');
  await press(admin, 'teacher1');
  await press(admin, 'Make a teacher');
  await teacher.reload();
  const passwords = await startClass(teacher);
  await startContest(teacher);
  for (const [index, tries] of TRIES.entries()) {
    const student = await enter(browser, `${origin}/login`, `7a-0${index + 1}`, passwords[index]);
    await compete(student, tries);
    await student.close();
  }
  await teacher.reload();
  await shoot(teacher, 'teacher', 860);
  await teacher.goto('/contests/practice/standings');
  await shoot(teacher, 'standings', 470);

  await setProblem(teacher);
  await admin.goto('/admin/queue');
  await shoot(admin, 'operator', 700);
  await admin.goto('/api');
  await shoot(admin, 'developer', 575);
}

const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(
  existsSync,
);
if (!executablePath) {
  console.error('The screenshots need Chromium on the PATH.');
  process.exit(2);
}

const data = mkdtempSync(join(tmpdir(), 'hakam-screenshots-'));
const flags = [
  '--port',
  '0',
  '--data',
  data,
  '--language',
  'en',
  '--time-zone',
  'UTC',
  '--log-level',
  'warn',
];
const site = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), 'serve', ...flags], {
  env: { PATH: process.env.PATH },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(site, 'exit');
try {
  let setupLink;
  for await (const line of createInterface(site.stdout)) {
    setupLink = /http:\S+\/setup\/\S+/.exec(line)?.[0];
    if (setupLink) break;
  }
  if (!setupLink) throw new Error('The site ended before it printed the link for the first admin.');
  const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server', '--disable-gpu'] });
  await walkThrough(browser, setupLink).finally(() => browser.close());
} finally {
  site.kill();
  await exited;
  rmSync(data, { recursive: true, force: true });
}
