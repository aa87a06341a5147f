import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { PASSWORD } from '../../support/site-client.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
beforeAll(async () => void (site = await TestSite.start({ settings: { loginAttempts: 3 } })));
afterAll(() => site.dispose());
afterEach(() => void vi.useRealTimers());

const logIn = (username: string, password: string) => site.guest().post('/login', { username, password });

describe('registering', () => {
  it('ignores case in usernames, and keeps the spelling first given', async () => {
    await site.register('Aziza');
    const again = await site.guest().post('/register', { username: 'aZIZA', password: PASSWORD });
    expect(again.status).toBe(409);
    const client = await site.guest().enter('/login', 'AZIZA ');
    expect((await client.get('/problems')).body).toContain('>Aziza<');
  });

  it.each([
    ['', PASSWORD, 'A username has'],
    ['Аzizа', PASSWORD, 'A username has'],
    ['x'.repeat(33), PASSWORD, 'A username has'],
    ['bobur', 'short', 'A password has'],
  ])('refuses %j with %j, and keeps the name', async (username, password, message) => {
    const before = site.count('users');
    const { status, body } = await site.guest().post('/register', { username, password });
    expect(status).toBe(400);
    expect(body).toContain(`role="alert">${message}`);
    expect(body).toContain(`value="${username}"`);
    expect(body).not.toContain(password);
    expect(site.count('users')).toBe(before);
  });

  it('shows a refused name as text', async () => {
    const { body } = await site.guest().post('/register', { username: '"><b>', password: PASSWORD });
    expect(body).toContain('value="&#34;&gt;&lt;b&gt;"');
  });

  it('stores salted password hashes and hashed sessions', async () => {
    const [client] = await Promise.all([site.register('twin1'), site.register('twin2')]);
    const hashes = site.sql<{ hash: string }>(
      "SELECT password_hash AS hash FROM users WHERE username LIKE 'twin_'",
    );
    expect(hashes[0]?.hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(hashes[0]).not.toEqual(hashes[1]);
    const token = client.cookies.get('hakam_session')!;
    const stored = site
      .sql<{ token_hash: Buffer }>('SELECT token_hash FROM sessions')
      .map((row) => row.token_hash);
    expect(stored.filter((hash) => hash.includes(token) || hash.includes(token, 'base64url'))).toEqual([]);
  });
});

describe('a session', () => {
  it('ends on the server at logout', async () => {
    const client = await site.register('leaver');
    const token = client.cookies.get('hakam_session')!;
    await client.post('/logout');
    client.cookies.set('hakam_session', token);
    expect((await client.get('/submissions')).location).toBe('/login?next=%2Fsubmissions');
  });

  it('expires', async () => {
    const client = await site.register('sleeper');
    expect((await client.get('/submissions')).status).toBe(200);
    vi.setSystemTime(Date.now() + 15 * 24 * 3_600_000);
    expect((await client.get('/submissions')).status).toBe(303);
  });
});

it('throttles guesses by account, even when they come at once, and only for a while', async () => {
  await Promise.all([site.register('target'), site.register('neighbour')]);
  const guesses = await Promise.all(
    ['target', 'TARGET', 'Target', 'targeT'].map((name) => logIn(name, 'guess')),
  );
  expect(guesses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([400, 400, 400, 429]);
  const throttled = await logIn('target', PASSWORD);
  expect(throttled.status).toBe(429);
  expect(Number(throttled.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await logIn('neighbour', PASSWORD)).status).toBe(303);
  vi.setSystemTime(Date.now() + 6 * 60_000);
  expect((await logIn('target', PASSWORD)).status).toBe(303);
});

it('makes one admin from the printed link, and none from any other', async () => {
  const link = new URL(site.site.setupUrl!).pathname;
  const use = (path: string, username: string) => site.guest().post(path, { username, password: PASSWORD });
  expect((await use('/setup/guess', 'first')).status).toBe(404);
  expect((await use(link, '!')).status).toBe(400);
  await Promise.all([use(link, 'first'), use(link, 'second')]);
  expect(site.sql("SELECT 1 FROM users WHERE role = 'admin'")).toHaveLength(1);
  expect((await site.guest().get(link)).status).toBe(404);
  await site.restart();
  expect(site.site.setupUrl).toBeUndefined();
});
