import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { Database } from '../../../../server/platform/database/database.ts';
import { ApiClient } from '../../../support/api-client.ts';
import { createClass, refusalOf, registerTeacher, slipsOf } from '../../../support/classes.ts';
import { contestOf, personOf, rowsOf, setClock } from '../../../support/contests.ts';
import { type SiteClient, textareaValue, verdictOf } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
let teacher: SiteClient;
/** SQLite keeps two connections of one process apart as it does two processes. */
let other: Database;

const lock = () => other.runScript('BEGIN IMMEDIATE');
const unlock = () => other.runScript('ROLLBACK');

beforeAll(async () => {
  site = await TestSite.start();
  teacher = await registerTeacher(site, 'tutor');
  other = new Database(join(site.dataDirectory, 'hakam.sqlite'));
});
afterAll(async () => {
  other.close();
  await site.dispose();
});

it('serves readers while a writer waits, and stores the write when the lock goes', async () => {
  const api = await ApiClient.of(teacher);
  lock();
  // The lock is released by this very thread, so a wait that blocked could only end in a refusal.
  const writing = teacher.post('/classes', { name: 'Patient' });
  for (const page of ['/problems?q=sum', '/problems/sum', '/classes', '/healthz'])
    expect([page, (await teacher.get(page)).status]).toEqual([page, 200]);
  expect((await api.get('/me')).status).toBe(200);
  expect(site.count('classes')).toBe(0);
  unlock();
  expect([(await writing).status, site.count('classes')]).toEqual([303, 1]);
});

it('refuses writers in the end, keeps what they typed, and loses no verdict or job', async () => {
  const api = await ApiClient.of(teacher);
  const path = await createClass(teacher, '7-A');
  const resume = site.pauseJudging();
  const submission = await teacher.submit('sum', SOLUTIONS.right);
  const job = await teacher.post(`${path}/roster`, { roster: 'Ali Valiyev', create: '' });
  lock();
  resume();
  const solution = { source: '// mine', language: 'javascript' };
  const replies = await Promise.all([
    teacher.post('/problems/sum/submit', solution),
    teacher.post('/classes', { name: 'Typed name' }),
    teacher.post('/settings/language', { language: 'ru' }),
  ]);
  const sent = api.post('/submissions', { problem: 'sum', ...solution });
  for (const reply of replies)
    expect([reply.status, reply.headers.get('Retry-After'), refusalOf(reply)]).toEqual([
      503,
      '10',
      expect.stringContaining('Another program is holding'),
    ]);
  expect(textareaValue(replies[0], 'source')).toBe('// mine');
  expect(replies[1].body).toContain('value="Typed name"');
  expect(replies[2].body).toMatch(/action="\/settings\/language".*name="language" value="ru".*Send again/s);
  expect(verdictOf(await teacher.get(submission))).toBeUndefined();
  unlock();
  expect((await sent).status).toBe(201);
  expect(verdictOf(await teacher.judged(submission))).toBe('AC');
  expect((await slipsOf(teacher, job)).slips).toHaveLength(1);
});

it('counts a solution that arrived before the end, though it was stored after it', async () => {
  const organiser = await ApiClient.of(teacher);
  expect((await organiser.post('/contests', contestOf('close'))).status).toBe(201);
  const student = await personOf(site, 'hasty');
  setClock(119);
  expect((await student.api.post('/contests/close/join')).status).toBe(200);
  const waits = vi.spyOn(Database.prototype, 'whenWritable');
  lock();
  const solution = { problem: 'sum', contest: 'close', language: 'javascript', source: SOLUTIONS.right };
  const sent = student.api.post('/submissions', solution);
  await vi.waitUntil(() => waits.mock.calls.length > 0, { timeout: 60_000 });
  waits.mockRestore();
  setClock(121);
  unlock();
  await student.page.judged(`/submissions/${(await sent).json.id}`);
  expect(await rowsOf(student, 'close')).toEqual(['1 hasty 1 119']);
});
