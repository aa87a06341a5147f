import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PASSWORD, type SiteClient } from '../../../support/site-client.ts';
import { inDatabase, TestSite } from '../../../support/site.ts';

let site: TestSite;
let student: SiteClient;
beforeAll(async () => {
  site = await TestSite.start();
  student = await site.register('student');
});
afterAll(() => site.dispose());

describe('a form', () => {
  it.each<Record<string, string>>([
    { Origin: 'http://elsewhere.test' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
    { Referer: 'http://elsewhere.test/page' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'http://elsewhere.test', 'X-Forwarded-Host': 'elsewhere.test' },
  ])('is refused with %j', async (headers) => {
    expect((await student.post('/logout', {}, headers)).status).toBe(403);
    expect((await student.get('/submissions')).status).toBe(200);
  });

  it('is taken from our own origin without Sec-Fetch-Site', async () => {
    expect((await site.guest().post('/logout', {}, { Origin: site.site.url })).status).toBe(303);
  });
});

it.each([
  '//elsewhere.test',
  '/\\elsewhere.test',
  '/\t/elsewhere.test',
  '/.//elsewhere.test',
  'http://elsewhere.test',
])('does not redirect to %j', async (next) => {
  expect((await student.get(`/login?next=${encodeURIComponent(next)}`)).location).toBe('/');
});

it('sends a policy that allows nothing inline and no other host', async () => {
  const policy = (await student.get('/problems/sum')).headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|http|\*|upgrade/);
});

it.each([
  ['/no/such/page', 404, 'Не найдено'],
  ['/problems/none', 404, 'Такой задачи нет.'],
  ['/problems/%E0%A4%A', 400, 'Запрос не понят'],
  ['/submissions/1e3', 404, 'Не найдено'],
  ['/submissions?before=soon', 400, 'Запрос не понят'],
  ['/assets/..%2Fcli%2Fmain.js', 404, 'Не найдено'],
  ['/admin', 403, 'Доступ запрещён'],
])("answers %s with %i, in the reader's language", async (path, status, text) => {
  const reply = await student.get(path, { 'Accept-Language': 'ru' });
  expect(reply.status).toBe(status);
  expect(reply.body).toContain(text);
});

it('names the limit of a form that is too large to read', async () => {
  const { status, body } = await site.guest().post('/login', { username: 'x'.repeat(20_000) });
  expect(status).toBe(413);
  expect(body).toContain('larger than 16 KiB');
});

it('logs its own fault and shows none of it', async () => {
  const rename = (from: string, to: string) =>
    inDatabase(site.dataDirectory, (database) => database.runScript(`ALTER TABLE ${from} RENAME TO ${to}`));
  rename('sessions', 'lost');
  const { status, body } = await student.get('/problems', { 'Accept-Language': 'uz' });
  rename('lost', 'sessions');
  expect(status).toBe(500);
  expect(body).toContain('Nosozlik yuz berdi');
  expect(body).not.toContain('no such table');
  expect(site.logLines.join()).toContain('no such table');
});

it('marks cookies Secure only behind a trusted proxy that speaks HTTPS', async () => {
  const proxied = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'judge.test' };
  const cookie = async (headers: Record<string, string>) =>
    (await site.guest().post('/login', { username: 'student', password: PASSWORD }, headers)).headers.get(
      'Set-Cookie',
    );
  expect(await cookie(proxied)).toMatch(/; HttpOnly; SameSite=Lax$/);
  await site.restart({ settings: { trustProxy: 1 } });
  expect(await cookie({ ...proxied, Origin: 'https://judge.test' })).toContain('; Secure');
});

it("limits an address's guests, and not its users", async () => {
  await site.restart({ settings: { guestPostsPerMinute: 1 } });
  expect((await site.guest().post('/login')).status).toBe(400);
  const refused = await site.guest().post('/login');
  expect(refused.status).toBe(429);
  expect(refused.body).toContain('Too many requests');
  expect((await student.post('/logout')).status).toBe(303);
});
