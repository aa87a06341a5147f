import { afterAll, beforeAll, expect, it } from 'vitest';
import { PASSWORD, type SiteClient } from '../../support/site-client.ts';
import { TestSite } from '../../support/site.ts';

const NEW = 'yangi parol 2';

let site: TestSite;
beforeAll(async () => void (site = await TestSite.start({ settings: { loginAttempts: 3 } })));
afterAll(() => site.dispose());

const change = (client: SiteClient, fields = {}) =>
  client.post('/settings/password', { current: PASSWORD, password: NEW, repeated: NEW, ...fields });
const logsIn = async (username: string, password: string) =>
  (await site.guest().post('/login', { username, password })).status === 303;
const languageOf = async (client: SiteClient) =>
  /<html lang="(\w+)"/.exec((await client.get('/help')).body)?.[1];

it('changes the password, keeps this login and ends the others', async () => {
  const here = await site.register('aziza');
  const elsewhere = await site.guest().enter('/login', 'aziza');
  expect((await here.get((await change(here)).location)).body).toContain('The password is changed');
  expect((await elsewhere.get('/settings')).location).toBe('/login?next=%2Fsettings');
  expect([await logsIn('aziza', PASSWORD), await logsIn('aziza', NEW)]).toEqual([false, true]);
});

it.each([
  ['current', { current: 'a guess' }, 'The current password is wrong.'],
  ['repeated', { repeated: 'yangi parol 3' }, 'The two new passwords differ.'],
  ['password', { password: 'short', repeated: 'short' }, 'A password has'],
])('refuses a bad %s field, and changes nothing', async (field, fields, message) => {
  const { status, body } = await change(await site.register(field), fields);
  expect(status).toBe(400);
  expect(body).toContain(`role="alert">${message}`);
  expect(body).toMatch(new RegExp(`name="${field}"[^>]*aria-invalid`));
  expect(await logsIn(field, PASSWORD)).toBe(true);
});

it('throttles guesses at the current password', async () => {
  const client = await site.register('absent');
  await Promise.all([1, 2, 3].map(() => change(client, { current: 'a guess' })));
  expect((await change(client)).status).toBe(429);
});

it('takes a saved language to each later login, until it is cleared', async () => {
  const client = await site.register('bobur');
  await client.post('/settings/language', { language: 'ru' });
  const elsewhere = await site.guest().enter('/login', 'bobur');
  expect([await languageOf(client), await languageOf(elsewhere)]).toEqual(['ru', 'ru']);
  await elsewhere.get('/help?lang=uz');
  expect([await languageOf(client), await languageOf(elsewhere)]).toEqual(['ru', 'uz']);
  expect((await client.post('/settings/language', { language: 'de' })).status).toBe(400);
  await client.post('/settings/language', { language: '' });
  expect([await languageOf(client), await languageOf(await site.guest().enter('/login', 'bobur'))]).toEqual([
    'en',
    'en',
  ]);
});

it('shows a new token once, to its own session, on a page whose reload makes no other', async () => {
  const client = await site.register('dilya');
  const elsewhere = await site.guest().enter('/login', 'dilya');
  const { status, location } = await client.post('/settings/tokens', { confirmation: PASSWORD });
  const shows = async (each: SiteClient) => /hakam_[\w-]{32}/.test((await each.get(location)).body);
  expect([status, await shows(elsewhere), await shows(client), await shows(client)]).toEqual([
    303,
    false,
    true,
    false,
  ]);
  expect(site.count('api_tokens')).toBe(1);
});
