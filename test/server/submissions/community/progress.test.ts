import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  changeSubmissions,
  FIVE_PROBLEMS,
  matchesIn,
  record,
  rowsIn,
  setState,
  slugsIn,
} from '../../../support/community.ts';
import type { SiteClient } from '../../../support/site-client.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
let student: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ problems: FIVE_PROBLEMS });
  student = await site.register('student');
});
afterAll(() => site.dispose());
afterEach(() => {
  vi.useRealTimers();
  changeSubmissions(site, 'DELETE FROM submissions');
});

const ranking = async (query = '') =>
  rowsIn(await student.get(`/ranking${query}`)).map((cells) => cells.join(' '));

async function profileOf(username: string) {
  const reply = await site.guest().get(`/users/${username}`);
  return {
    figures: matchesIn(reply, /<dd>(.*?)<\/dd>/g),
    solved: slugsIn(reply),
    days: matchesIn(reply, /<i [^>]*title="(.*?)"/g),
  };
}

describe('the ranking', () => {
  it('counts each problem once, gives equals one place, and follows a rejudging', async () => {
    expect((await student.get('/ranking')).body).toContain('Nobody has solved');
    const first = record(site, 'ali', 'maze', 'AC');
    for (const slug of ['sum', 'sum']) record(site, 'ali', slug, 'AC');
    for (const slug of ['sum', 'odd']) record(site, 'bobur', slug, 'AC');
    record(site, 'student', 'sum', 'AC');
    record(site, 'unlucky', 'sum', 'WA');
    expect(await ranking()).toEqual(['1 ali 2', '1 bobur 2', '3 student 1']);
    expect((await student.get('/ranking')).body).toContain('You are in place 3, with 1 problem solved.');
    changeSubmissions(site, "UPDATE submissions SET verdict = 'WA' WHERE id = ?", first);
    expect(await ranking()).toEqual(['1 bobur 2', '2 student 1', '2 ali 1']);
  });

  it('carries a shared place over to the next page', async () => {
    for (let n = 1; n <= 27; n++) record(site, `tied${n}`, 'sum', 'AC');
    for (let n = 1; n <= 26; n++) record(site, `tied${n}`, 'odd', 'AC');
    expect(await ranking('?page=2')).toEqual(['1 tied26 2', '27 tied27 1']);
  });
});

describe('a profile', () => {
  it("has solved problems, the latest first, and activity by the site's days", async () => {
    vi.setSystemTime('2026-03-22T12:00Z');
    record(site, 'ali', 'odd', 'AC', Date.parse('2024-01-01'));
    record(site, 'ali', 'sum', 'AC', Date.parse('2026-03-20T18:59Z'));
    record(site, 'ali', 'maze', 'WA', Date.parse('2026-03-20T19:00Z'));
    record(site, 'ali', 'odd', 'AC', Date.parse('2026-03-21T10:00Z'));
    expect(await profileOf('ALI')).toEqual({
      figures: ['2', '1', '2'],
      solved: ['sum', 'odd'],
      days: ['20 March: 1 submission', '21 March: 2 submissions'],
    });
  });

  it('has no place before a first solution, and does not exist for an unknown name', async () => {
    expect(await profileOf('student')).toEqual({ figures: ['0', '—', '0'], solved: [], days: [] });
    expect((await student.get('/users/nobody')).status).toBe(404);
  });

  it.each([
    ['archived', ['1', '1', '1'], ['maze'], ['1 ali 1']],
    ['hidden', ['0', '—', '0'], [], []],
    ['draft', ['0', '—', '0'], [], []],
  ])('and the ranking treat a problem that is %s alike', async (state, figures, solved, rows) => {
    record(site, 'ali', 'maze', 'AC');
    setState(site, 'maze', state);
    onTestFinished(() => setState(site, 'maze', 'published'));
    expect(await profileOf('ali')).toMatchObject({ figures, solved });
    expect(await ranking()).toEqual(rows);
  });
});

describe('the home page', () => {
  const lead = async () => matchesIn(await student.get('/'), /button primary" href="(.*?)<\/a>/g);
  const steps = async () => matchesIn(await student.get('/'), /problem-name" href="\/problems\/(\w+)/g);

  it('leads along the path, and then to the catalogue', async () => {
    expect(await steps()).toEqual(['sum', 'walk']);
    expect(await lead()).toEqual(['/problems/sum">Start with the first problem']);
    record(site, 'student', 'sum', 'AC');
    expect(await lead()).toEqual(['/problems/walk">Continue: Walk']);
    expect((await student.get('/')).body).toContain('1 of 2 solved');
    record(site, 'student', 'walk', 'AC');
    expect(await lead()).toEqual(['/problems?status=unsolved">Go to the problems']);
  });

  it('offers the easiest problems when no step of the path is listed', async () => {
    setState(site, 'sum', 'archived');
    setState(site, 'walk', 'hidden');
    expect(await steps()).toEqual(['chess', 'maze', 'odd']);
  });
});
