import { afterAll, beforeAll, expect, it } from 'vitest';
import type { SiteClient } from '../../../support/site-client.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ problems: { sum: {}, partial: { 'statement/problem.ru.md': undefined } } });
});
afterAll(() => site.dispose());

async function languageOf(client: SiteClient, path: string, accepted: string) {
  return /<html lang="(\w+)"/.exec((await client.get(path, { 'Accept-Language': accepted })).body)?.[1];
}

it.each([
  ['ru-RU,ru;q=0.9,en;q=0.8', 'ru'],
  ['de, en-US;q=0.5', 'en'],
  ['de', 'uz'],
  ['*', 'uz'],
])('answers a browser that asks for %j in %s', async (accepted, language) => {
  expect(await languageOf(site.guest(), '/problems?lang=xx', accepted)).toBe(language);
});

it('remembers a choice, also across a redirect', async () => {
  const client = site.guest();
  await client.get('/?lang=ru');
  expect(await languageOf(client, '/help', 'en')).toBe('ru');
});

it('keeps the page and its query in the switch', async () => {
  const { body } = await site.guest().get('/login?next=%2Fhelp&lang=en');
  expect(body).toContain('href="/login?next=%2Fhelp&amp;lang=uz"');
});

it('leads the switch to a page that exists after a refused form', async () => {
  const { body } = await site.guest().post('/problems/sum/submit', { source: '', language: 'javascript' });
  expect(body).toContain('href="/problems/sum?lang=ru"');
});

it('falls back from a missing translation, and says so', async () => {
  const notice = 'Условие ещё не переведено на русский. Показан язык: узбекский.';
  const { body } = await site.guest().get('/problems/partial?lang=ru');
  expect(body).toContain(notice);
  expect(body).toContain('lang="uz"><p>Ikki sonni');
  expect((await site.guest().get('/problems/sum?lang=ru')).body).not.toContain('не переведено');
});

it("puts the site's language before the browser's, and after the reader's choice", async () => {
  await site.restart({ settings: { language: 'ru' } });
  const client = site.guest();
  expect(await languageOf(client, '/problems', 'en')).toBe('ru');
  await client.get('/problems?lang=uz');
  expect(await languageOf(client, '/problems', 'en')).toBe('uz');
});
