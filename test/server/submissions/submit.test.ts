import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { GENERIC_STARTERS } from '../../../server/problems/catalog/starters.ts';
import { readSamples } from '../../../server/problems/catalog/sample-programs.ts';
import { PASSWORD, type SiteClient, textareaValue } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

const SUBMIT = '/problems/sum/submit';

let site: TestSite;
let student: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ settings: { sourceLimitKib: 1, unjudgedLimit: 2 } });
  student = await site.register('student');
});
afterAll(() => site.dispose());
afterEach(() => void vi.useRealTimers());

describe('bad input', () => {
  it.each([
    { path: SUBMIT, source: '\n \n', language: 'javascript', status: 400, text: 'Dastur kodi boʻsh' },
    { path: SUBMIT, source: 'я'.repeat(513), language: 'javascript', status: 413, text: 'chegara esa 1 KiB' },
    { path: SUBMIT, source: '\n</textarea>&lt;', language: 'cobol', status: 400, text: 'Bu til qoʻllab' },
    {
      path: '/problems/none/submit',
      source: 'kept()',
      language: 'javascript',
      status: 404,
      text: 'Bunday masala yoʻq',
    },
  ])(
    'gets $status and "$text", with the text kept and nothing stored',
    async ({ path, status, text, ...form }) => {
      for (const client of [student, site.guest()]) {
        const reply = await client.post(path, form, { 'Accept-Language': 'uz' });
        expect(reply.status).toBe(status);
        expect(reply.body).toContain(text);
        expect(textareaValue(reply, 'source')).toBe(form.source);
      }
      expect(site.count('submissions') + site.count('held_sources')).toBe(0);
    },
  );

  it('hands back a source of ten megabytes', async () => {
    const source = 'x'.repeat(10_000_000);
    const reply = await student.post(SUBMIT, { source, language: 'javascript' });
    expect([reply.status, textareaValue(reply, 'source')?.length]).toEqual([413, source.length]);
  });

  it('refuses a field that is given twice', async () => {
    expect((await student.post(SUBMIT, 'source=a&source=b&language=javascript')).status).toBe(400);
  });
});

it("stores a form's CRLF as LF, and counts the size after that", async () => {
  const path = await student.submit('sum', `\uFEFFa${'\r\n'.repeat(1022)}b`);
  await student.judged(path);
  const stored = site.sql(
    'SELECT source_bytes, text FROM submissions JOIN submission_sources ON submission_id = id',
  );
  expect(stored).toEqual([{ source_bytes: 1024, text: `a${'\n'.repeat(1022)}b` }]);
});

it('takes a double click as one submission, and an edit as another', async () => {
  const send = (source: string) => student.post(SUBMIT, { source, language: 'javascript', key: 'one-page' });
  const [first, second] = await Promise.all([send(SOLUTIONS.right), send(SOLUTIONS.right)]);
  const edited = await send(SOLUTIONS.wrong);
  expect(second.location).toBe(first.location);
  expect(edited.location).not.toBe(first.location);
  await Promise.all([student.judged(first.location), student.judged(edited.location)]);
});

it('limits how many submissions each user has waiting', async () => {
  const other = await site.register('other');
  const resume = site.pauseJudging();
  const waiting = [await student.submit('sum', '1'), await student.submit('sum', '2')];
  const refused = await student.post(SUBMIT, { source: '3', language: 'typescript' });
  await other.submit('sum', '4');
  resume();
  expect(refused.status).toBe(429);
  expect(textareaValue(refused, 'source')).toBe('3');
  expect(refused.body).toContain('value="typescript" selected');
  await Promise.all(waiting.map((path) => student.judged(path)));
  expect(await student.verdict('sum', SOLUTIONS.right)).toBe('AC');
});

describe("a guest's code", () => {
  const hold = async (client: SiteClient) =>
    (await client.post(SUBMIT, { source: 'mine()', language: 'javascript' })).location;
  const sourceAt = async (client: SiteClient, path: string) =>
    textareaValue(await client.get(path), 'source');

  it('comes back to its author alone', async () => {
    const pc = site.guest();
    const { location } = await pc.post(await hold(pc), { username: 'student', password: PASSWORD });
    expect(await sourceAt(pc, location)).toBe('mine()');
    expect(await sourceAt(pc, location)).toBe('mine()');
    await pc.post('/logout');
    expect(await sourceAt(pc, location)).toBe(GENERIC_STARTERS.javascript);
    expect(await sourceAt(await pc.enter('/register', 'next-user'), location)).toBe(
      GENERIC_STARTERS.javascript,
    );
  });

  it('is not inherited by whoever logs in after its author walks away', async () => {
    const pc = site.guest();
    await hold(pc);
    expect(await sourceAt(await pc.enter('/login', 'student'), '/problems/sum')).toBe(
      GENERIC_STARTERS.javascript,
    );
  });

  it('is forgotten after an hour', async () => {
    const login = await hold(site.guest());
    vi.setSystemTime(Date.now() + 61 * 60_000);
    expect(await sourceAt(student, (await student.get(login)).location)).toBe(GENERIC_STARTERS.javascript);
  });
});

it.each(readSamples())('accepts the program $captionKey of the help page', async ({ text, language }) => {
  expect(await student.verdict('sum', text, language)).toBe('AC');
});

it("lists a user's own submissions, newest first, a page at a time", async () => {
  const busy = await site.register('busy');
  const paths: string[] = [];
  for (let count = 0; count < 21; count++) {
    paths.unshift(await busy.submit('sum', 'syntax error'));
    await busy.judged(paths[0]!);
  }
  const listed = (body: string) =>
    [...body.matchAll(/<td><a href="(\/submissions\/\d+)"/g)].map(([, path]) => path);
  const { body } = await busy.get('/submissions');
  const older = await busy.get(/rel="next" href="([^"]+)"/.exec(body)![1]!);
  expect([listed(body), listed(older.body)]).toEqual([paths.slice(0, 20), paths.slice(20)]);
});
