import { vi } from 'vitest';
import { ApiClient } from './api-client.ts';
import type { SiteClient } from './site-client.ts';
import type { TestSite } from './site.ts';

/** 10:00 in Tashkent, tomorrow. */
export const START = (Math.floor(Date.now() / 86_400_000) + 1) * 86_400_000 + 5 * 3_600_000;

export const minute = (minutes: number) => new Date(START + minutes * 60_000).toISOString();

/** Stops the site's clock at this minute of the contest. */
export const setClock = (minutes: number) => void vi.setSystemTime(minute(minutes));

export interface Person {
  page: SiteClient;
  api: ApiClient;
}

export async function personOf(site: TestSite, username: string, role = 'user'): Promise<Person> {
  const page = await site.register(username);
  site.sql('UPDATE users SET role = ? WHERE username = ? RETURNING id', role, username);
  return { page, api: await ApiClient.of(page) };
}

/** Two hours long. */
export function contestOf(slug: string, changes: object = {}) {
  return {
    slug,
    title: slug,
    rules: 'icpc',
    startsAt: minute(0),
    endsAt: minute(120),
    problems: ['sum'],
    ...changes,
  };
}

export async function rowsOf({ api }: Person, slug: string, query = '') {
  const { json } = await api.get(`/contests/${slug}/standings${query}`);
  return json.rows.map((row: Record<string, unknown>) =>
    [row.rank, row.username, row.score, row.penalty].join(' '),
  );
}
