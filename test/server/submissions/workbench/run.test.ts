import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { type SiteClient, textareaValue } from '../../../support/site-client.ts';
import { ECHO, SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
let student: SiteClient;
let admin: SiteClient;
beforeAll(async () => {
  const checker = `
    if (require('fs').readFileSync(0, 'utf8') === 'crash\\n') throw new Error('words of the checker');
    process.exit(42);`;
  site = await TestSite.start({
    problems: { sum: {}, echo: ECHO, checked: { 'output_validator/check.js': checker } },
    settings: { unjudgedLimit: 2, runInputLimitKib: 1 },
  });
  [student, admin] = await Promise.all([site.register('student'), site.createAdmin()]);
});
afterAll(() => site.dispose());

async function run(source: string, input?: string, slug = 'sum', client = student) {
  const own: Record<string, string> = input === undefined ? {} : { on: 'input', input };
  const reply = await client.post(`/problems/${slug}/run`, { source, language: 'javascript', ...own });
  return { ...reply, verdict: /data-run-verdict="(\w+)"/.exec(reply.body)?.[1] };
}

it.each([
  [SOLUTIONS.right, 'AC'],
  [SOLUTIONS.wrong, 'WA'],
  ['let x = ;', 'CE'],
  ['null.x', 'RTE'],
  ['for (;;);', 'TLE'],
  // It would fail a hidden test, which a run never reaches.
  [SOLUTIONS.leaky, 'AC'],
])('runs %j on the examples, gives %s and submits nothing', async (source, verdict) => {
  expect((await run(source)).verdict).toBe(verdict);
  expect(site.count('submissions')).toBe(0);
});

it('shows the reference answer for a valid own input, typed with CRLF', async () => {
  const { verdict, body } = await run(SOLUTIONS.flawed, '-50 8\r\n');
  expect(verdict).toBe('WA');
  expect(body).toMatch(/Reference answer.*<mark>-42<\/mark>.*<mark>42<\/mark>/s);
});

it("runs an invalid input all the same, with the validator's words and no answer", async () => {
  const { verdict, body } = await run(`${SOLUTIONS.right} console.error('<b>' + a)`, '600 66 6');
  expect(verdict).toBe('none');
  for (const text of ['expected &lt;two&gt; integers', '<samp>666\n', '&lt;b&gt;600'])
    expect(body).toContain(text);
  expect(body).not.toContain('Reference answer');
});

it('gives no reference answer where no validator vouches for the input', async () => {
  expect((await run('console.log(1)', 'any', 'echo')).verdict).toBe('none');
});

it('refuses an input past the limit, and keeps it', async () => {
  const input = 'я'.repeat(513);
  const reply = await run(SOLUTIONS.right, input);
  expect([reply.status, textareaValue(reply, 'input')]).toEqual([413, input]);
  expect(reply.body).toContain('limit of 1 KiB');
});

it("shows a failed checker's words to admins only", async () => {
  const [own, admins] = await Promise.all(
    [student, admin].map((client) => run("console.log('crash')", undefined, 'checked', client)),
  );
  expect(own!.verdict).toBe('JE');
  expect(own!.body).not.toContain('words of the checker');
  expect(admins!.body).toContain('words of the checker');
});

it('sends a guest to log in, with the code kept', async () => {
  const { location } = await run('mine()', undefined, 'sum', site.guest());
  expect(textareaValue(await student.get((await student.get(location)).location), 'source')).toBe('mine()');
});

it('counts runs and submissions against one limit, and frees the places afterwards', async () => {
  const resume = site.pauseJudging();
  const path = await student.submit('sum', SOLUTIONS.right);
  const runs = [run(SOLUTIONS.right), run(SOLUTIONS.right)];
  expect((await Promise.race(runs)).status).toBe(429);
  await expect(student.submit('sum', SOLUTIONS.wrong)).rejects.toThrow('429');
  resume();
  await Promise.all([...runs, student.judged(path)]);
  expect(
    (await Promise.all([run(SOLUTIONS.right), run(SOLUTIONS.wrong)])).map(({ verdict }) => verdict),
  ).toEqual(['AC', 'WA']);
});

it('takes a run whose browser has left for no fault', async () => {
  const abort = new AbortController();
  const leaving = fetch(`${student.url}/problems/sum/run`, {
    method: 'POST',
    body: new URLSearchParams({ source: SOLUTIONS.slow, language: 'javascript', author: 'student' }),
    headers: { Cookie: [...student.cookies].map((pair) => pair.join('=')).join('; ') },
    signal: abort.signal,
  });
  await vi.waitFor(() => expect(site.count('drafts')).toBe(1), { timeout: 30_000 });
  abort.abort();
  await expect(leaving).rejects.toThrow('abort');
  expect((await run(SOLUTIONS.right)).verdict).toBe('AC');
  expect(site.complaints).toEqual([]);
});
