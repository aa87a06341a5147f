import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { assign, createClass, refusalOf } from '../../support/classes.ts';
import { contestOf, type Person, personOf, rowsOf, setClock } from '../../support/contests.ts';
import { SEARCHABLE } from '../../support/searching.ts';
import { textareaValue, verdictOf } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

const PYTHON = 'print(sum(map(int, input().split())))';
const C = '#include <stdio.h>\nint main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a + b); }';
const SLOW = `import time\nwhile time.process_time() < 0.15: pass\n${PYTHON}`;
const TIGHT = { 'problem.yaml': 'name: Sum\nlimits: { time_limit: 0.1 }\n' };

let site: TestSite;
let [jury, ali] = [] as unknown as [Person, Person];
beforeAll(async () => {
  site = await TestSite.start({
    problems: { sum: {}, narrowed: TIGHT, raced: TIGHT, homework: { ...TIGHT, ...SEARCHABLE }, written: {} },
  });
  [jury, ali] = [await personOf(site, 'jury', 'admin'), await personOf(site, 'ali')];
});
afterAll(() => (vi.useRealTimers(), site.dispose()));

const send = (slug: string, language: string, source: string) =>
  ali.page.post(`/problems/${slug}/submit?lang=en`, { language, source });
const verdict = async (...sent: Parameters<typeof send>) =>
  verdictOf(await ali.page.judged((await send(...sent)).location));
const offered = async (slug: string) =>
  (await ali.api.get(`/problems/${slug}`)).json.languages.map(
    ({ language, timeLimitMs }) => `${language} ${timeLimitMs}`,
  );

test('Python and C are judged, and the next solution starts in the last language used', async () => {
  expect([await verdict('sum', 'c', C), await verdict('sum', 'python', PYTHON)]).toEqual(['AC', 'AC']);
  const page = await ali.page.get('/problems/written');
  expect([page.body.includes('value="python" selected'), textareaValue(page, 'source')]).toEqual([
    true,
    'line = input()\n\n',
  ]);
  const run = await ali.api.post('/runs', { problem: 'sum', language: 'python', source: '\n[][0]' });
  expect(run.json.runs[0].reason).toMatchObject({ kind: 'exception', location: { line: 2 } });
});

test('a problem restricts its languages, and gives one more time', async () => {
  expect(await verdict('narrowed', 'python', SLOW)).toBe('TLE');
  const changes = { languages: ['javascript', 'python'], timeFactors: { python: 5 } };
  expect((await jury.api.send('PATCH', '/admin/problems/narrowed', changes)).json).toMatchObject(changes);
  expect(await offered('narrowed')).toEqual(['javascript 100', 'python 500']);
  expect(await verdict('narrowed', 'python', SLOW)).toBe('AC');
  const refused = await send('narrowed', 'c', C);
  expect([refusalOf(refused), textareaValue(refused, 'source')]).toEqual([
    'C cannot be used here. Choose from: JavaScript, Python.',
    expect.stringContaining('scanf'),
  ]);
});

test('an assignment does so for its class, and marks no work in another language', async () => {
  await verdict('homework', 'javascript', SOLUTIONS.right);
  const classPath = await createClass(jury.page, '9A', { 'Ali Valiyev': ali.page });
  const path = await assign(jury.page, classPath, {
    problems: 'homework',
    'language-python': 'on',
    'factor-python': '5',
  });
  const total = async () => /<b>(\d+) \/ \d+<\/b>/.exec((await ali.page.get(path)).body)?.[1];
  expect([await offered('homework'), await total()]).toEqual([['python 500'], '0']);
  for (const page of [`${path}/students/ali`, `${classPath}/gradebook`]) {
    const { body } = await jury.page.get(page);
    expect(body).toContain('sent in a language that is not allowed');
    expect(body).not.toMatch(/Nothing has been sent|not sent/);
  }
  expect((await jury.api.get('/problems/homework')).json.languages).toHaveLength(5);
  expect([await verdict('homework', 'python', SLOW), await total()]).toEqual(['AC', '100']);
});

test("a search for a failing input allows the assignment's time", async () => {
  const submission = await ali.page.submit('homework', SLOW.replace(PYTHON, 'print(99)'), 'python');
  await ali.page.judged(submission);
  await ali.page.post(`${submission}/search`);
  const shown = async () => (await ali.page.get(`${submission}/search`)).body;
  await expect.poll(shown, { timeout: 60_000 }).not.toContain('data-search-status="running"');
  expect(/<h2 class="verdict tone-(\w+)/.exec(await shown())?.[1]).toBe('WA');
});

test('a reference solver can be written in Python, and an adapter cannot', async () => {
  await jury.page.post('/admin/problems/written/hide');
  const save = (role: string) =>
    jury.api.send('PUT', `/admin/problems/written/programs/${role}`, {
      language: 'python',
      source: PYTHON,
      ...(role === 'adapter' && { signature: 'f()' }),
    });
  expect((await save('adapter')).json.code).toBe('program.adapter-language');
  expect((await save('reference')).status).toBeLessThan(300);
});

test('a contest does so for its contestants, and a rejudge follows a changed factor', async () => {
  setClock(-1);
  await jury.api.post('/contests', contestOf('raced', { problems: ['raced'], languages: ['python'] }));
  await ali.api.post('/contests/raced/join');
  setClock(5);
  expect((await send('raced', 'javascript', SOLUTIONS.right)).status).toBe(400);
  expect(await verdict('raced', 'python', SLOW)).toBe('TLE');
  expect((await jury.page.edit('/contests/raced/edit', { 'factor-python': '5' })).status).toBe(303);
  expect((await jury.api.get('/contests/raced')).json).toMatchObject({
    languages: ['python'],
    timeFactors: { python: 5 },
  });
  const rejudge = await jury.api.settled(await jury.api.post('/admin/problems/raced/rejudge'));
  await jury.api.post(`${rejudge.path}/apply`);
  expect(await rowsOf(ali, 'raced')).toEqual(['1 ali 1 5']);
});
