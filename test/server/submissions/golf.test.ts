import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { changeSubmissions } from '../../support/community.ts';
import { type SiteClient, textareaValue, verdictOf } from '../../support/site-client.ts';
import { GOLF } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

const SHORT = '(a,b)=>a+b';

let site: TestSite;
let aziza: SiteClient;
let bobur: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ problems: { golf: GOLF, spelled: GOLF, crowded: GOLF, sum: {} } });
  [aziza, bobur] = await Promise.all([site.register('aziza'), site.register('bobur')]);
});
afterAll(() => site.dispose());

/** Each row as `place username bytes characters`. */
async function board(path: string) {
  const { body } = await site.guest().get(path);
  const rows = /<tbody>(.*)<\/tbody>/s.exec(body)?.[1]?.split('</tr>').slice(0, -1) ?? [];
  return rows.map((row) =>
    row
      .replace(/<[^>]*>/g, '')
      .trim()
      .split(/\s+/)
      .slice(0, 4)
      .join(' '),
  );
}

describe('a board', () => {
  it("holds each user's best accepted solution in its language, with ties to the earlier", async () => {
    await aziza.verdict('golf', `${SHORT}\r\n//я\r\n`);
    expect(await board('/problems/golf/golf')).toEqual(['1 aziza 15 14']);
    await bobur.verdict('golf', SHORT);
    await aziza.verdict('golf', `${SHORT}\n`);
    await bobur.verdict('golf', SHORT);
    await aziza.verdict('golf', `f=${SHORT}`);
    expect(await aziza.verdict('golf', 'a=>3')).toBe('WA');
    await aziza.verdict('golf', `export default ${SHORT}`, 'typescript');
    expect(await board('/problems/golf/golf')).toEqual(['1 bobur 10 10', '2 aziza 10 10']);
    expect(await board('/problems/golf/golf?language=typescript')).toEqual(['1 aziza 25 25']);
    const progress = /<ol reversed>.*<\/ol>/s.exec((await aziza.get('/problems/golf/golf')).body)![0];
    expect(progress.match(/\d+ bytes/g)).toEqual(['10 bytes', '15 bytes']);

    changeSubmissions(site, "UPDATE submissions SET verdict = 'WA' WHERE id = 2");
    expect(await board('/problems/golf/golf')).toEqual(['1 aziza 10 10', '2 bobur 10 10']);
  });

  it('is kept for Python and C++ too', async () => {
    await aziza.verdict('golf', 'lambda a,b:a+b', 'python');
    await bobur.verdict(
      'golf',
      '#import<cstdio>\nint main(int a,char**){int b;scanf("%d%d",&a,&b);printf("%d",a+b);}',
      'cpp',
    );
    expect(await board('/problems/golf/golf?language=python')).toEqual(['1 aziza 14 14']);
    expect(await board('/problems/golf/golf?language=cpp')).toEqual(['1 bobur 83 83']);
  });

  it('goes on over pages', async () => {
    site.sql(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 26)
       INSERT INTO users (username, password_hash, role, created_at)
       SELECT 'golfer' || n, '', role, 0 FROM numbers, users WHERE username = 'aziza' RETURNING 1`,
    );
    changeSubmissions(
      site,
      `INSERT INTO submissions (user_id, problem_id, language, source_bytes, source_characters, created_at, status, verdict)
       SELECT users.id, problems.id, 'javascript', 36 - substr(username, 7), 9, 0, 'judged', 'AC'
       FROM users, problems WHERE username LIKE 'golfer%' AND slug = 'crowded'`,
    );
    expect(await board('/problems/crowded/golf')).toHaveLength(25);
    expect(await board('/problems/crowded/golf?page=2')).toEqual(['26 golfer1 35 9']);
    expect((await aziza.get('/problems/crowded/golf?page=3')).status).toBe(404);
  });

  it('exists only for a golf problem, whose page states the rules and the signature', async () => {
    expect((await aziza.get('/problems/sum/golf')).status).toBe(404);
    expect((await aziza.get('/problems/sum')).body).not.toMatch(/Golf rules|with a function/);
    const text = (await aziza.get('/problems/golf')).body.replace(/<[^>]*>/g, '');
    expect(text).toContain('UTF-8 bytes');
    expect(text).toContain('solve(a: number, b: number): number');
  });
});

describe("a solver's own notation", () => {
  const EVALUATE = "print(eval(require('fs').readFileSync(0)+''))";
  const send = (action: string, fields: Record<string, string>) =>
    aziza.post(`/problems/spelled/${action}`, { source: EVALUATE, language: 'javascript', ...fields });

  it('is applied in a run and in judging, and shown only with the source', async () => {
    expect((await send('run', {})).body).toContain('data-run-verdict="RTE"');
    expect((await send('run', { 'symbol-32': '+' })).body).toContain('data-run-verdict="AC"');
    const { location } = await send('submit', { 'symbol-32': '+', 'symbol-45': '' });
    const page = await aziza.judged(location);
    expect(verdictOf(page)).toBe('AC');
    expect(page.body).toContain('<dt>Gap</dt><dd><code>␣</code> → <code>+</code>');
    expect((await bobur.get(location)).body).not.toContain('data-choices');
    const refill = await aziza.get(`/problems/spelled?from=${location.split('/').at(-1)}`);
    expect(refill.body).toContain('name="symbol-32" value="+"');
  });

  it("is that of a failed test's input, on the page and in its download", async () => {
    const { location } = await send('submit', { 'symbol-32': '😀' });
    expect((await aziza.judged(location)).body).toContain('1😀2');
    expect((await aziza.get(`${location}/tests/1/input`)).body).toBe('1😀2\n');
  });

  it.each<[Record<string, string>, string]>([
    [{ 'symbol-32': '-' }, 'would both be written “-”'],
    [{ 'symbol-45': 'ab' }, 'exactly one printable character'],
    [{ 'symbol-65': 'b' }, 'no symbol “A”'],
  ])('is refused as %j, with the code kept', async (fields, text) => {
    for (const action of ['run', 'submit']) {
      const reply = await send(action, fields);
      expect([reply.status, textareaValue(reply, 'source')]).toEqual([400, EVALUATE]);
      expect(reply.body).toContain(text);
    }
  });
});
