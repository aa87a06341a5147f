import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { openDatabase, openFiles } from '../../../server/platform/database/open.ts';
import { namedFiles } from '../../../server/platform/database/named-files.ts';
import { sweepFiles } from '../../../server/site/file-sweeper.ts';
import { countsOf, SUM } from '../../support/authoring.ts';
import { registerTeacher } from '../../support/classes.ts';
import { cancelPathOf } from '../../support/jobs.ts';
import type { SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../support/site.ts';

let site: TestSite;
let teacher: SiteClient;
let resume = () => {};

beforeEach(async () => {
  site = await TestSite.start();
  teacher = await registerTeacher(site, 'tutor');
  script('UPDATE problems SET owner_id = 1');
});
afterEach(() => {
  resume();
  return site.dispose();
});

const script = (sql: string) => inDatabase(site.dataDirectory, (database) => database.runScript(sql));
const states = () =>
  site.sql<{ state: string }>('SELECT state FROM jobs ORDER BY number').map(({ state }) => state);
const upload = (client = teacher) => client.upload(`${SUM}/tests/upload`, { '1.in': '123 321\n' });

/** Stops the site while its jobs wait at the judge, runs `sql`, and starts it again. */
async function interrupt(sql: string): Promise<void> {
  const closing = site.site.close();
  await new Promise(setImmediate);
  resume();
  await closing;
  script(sql);
  await site.restart();
}

it('limits each user’s jobs, queues most of them, and leaves others their turn', async () => {
  resume = site.pauseJudging();
  const replies = [];
  for (let count = 0; count < 9; count++) replies.push(await upload());
  expect(replies.at(-1)).toMatchObject({
    status: 429,
    body: expect.stringContaining('limit of such jobs (8)'),
  });
  await upload(await site.createAdmin());
  expect(states()).toEqual(['running', 'running', ...Array(6).fill('queued'), 'running']);

  const last = replies[7]!;
  await teacher.post(cancelPathOf(await teacher.get(last.location)));
  expect((await teacher.job(last)).state).toBe('discarded');
  resume();
  await expect.poll(() => readdirSync(join(site.dataDirectory, 'uploads')), { timeout: 60_000 }).toEqual([]);
  expect(states()).toEqual([...Array(7).fill('review'), 'cancelled', 'review']);
});

it('shows a job to its owner and to admins alone', async () => {
  resume = site.pauseJudging();
  const started = await upload();
  const cancel = cancelPathOf(await teacher.get(started.location));
  const rival = await registerTeacher(site, 'rival');
  script('UPDATE problems SET owner_id = 2');
  const replies = [
    rival.get(started.location),
    rival.get(cancel.replace(/cancel$/, 'live')),
    rival.post(cancel),
  ];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 404, 404]);
  await (await site.createAdmin()).post(cancel);
  expect(states()).toEqual(['cancelled']);
});

it('does not count an orderly stop against a job, and gives up one that the site keeps dying under', async () => {
  resume = site.pauseJudging();
  const [spared, fatal] = [await upload(), await upload()];
  await interrupt("UPDATE jobs SET state = 'running', attempt = attempt + 1 + number");
  expect((await teacher.job(spared)).state).toBe('ready');
  expect(await teacher.job(fatal)).toMatchObject({
    state: 'failed',
    body: expect.stringContaining('not tried again'),
  });
});

it.each([
  ['whose owner has lost the problem', 'UPDATE problems SET owner_id = NULL', 'refusal.not-your-problem'],
  ['of a kind that is no more', "UPDATE jobs SET kind = 'other'", 'job.outdated'],
  ['whose input has another shape', "UPDATE jobs SET input_json = '{}'", 'job.outdated'],
  ['whose upload is gone', "UPDATE jobs SET upload = 'upload-gone'", 'files.lost'],
])('does not go on with a job %s', async (_, sql, key) => {
  resume = site.pauseJudging();
  await upload();
  await interrupt(sql);
  await expect
    .poll(() => site.sql("SELECT state, failure_json ->> '$.phrase[0]' AS key FROM jobs"), {
      timeout: 60_000,
    })
    .toEqual([{ state: 'failed', key }]);
});

it('applies all of a preview or none, and still has it after a failure', async () => {
  const job = await teacher.job(await upload());
  script("CREATE TRIGGER broken BEFORE UPDATE ON jobs BEGIN SELECT RAISE(ABORT, 'broken'); END");
  expect((await teacher.post(`${job.location}/apply`)).status).toBe(500);
  expect([states(), site.count('test_sets')]).toEqual([['review'], 1]);
  script('DROP TRIGGER broken');
  await teacher.post(`${job.location}/apply`);
  expect([states(), site.count('test_sets')]).toEqual([['done'], 2]);
});

it('keeps a preview’s files from the sweeper and for backups, and forgets it when it expires', async () => {
  const job = await teacher.job(await upload());
  const [database, files] = [openDatabase(site.dataDirectory), openFiles(site.dataDirectory)];
  const paths = () =>
    readdirSync(files.directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.length > 2);
  for (const path of paths()) utimesSync(join(files.directory, path), 0, 0);
  await sweepFiles(database, files);
  expect([paths().length, namedFiles(database).needed.size]).toEqual([8, 8]);
  database.close();
  script('UPDATE jobs SET expires_at = expires_at - 12 * 3600000');
  expect([(await teacher.post(`${job.location}/apply`)).status, site.count('test_sets')]).toEqual([404, 1]);
});

it('goes on with a rejudge from the results that it had staged', async () => {
  for (const source of [SOLUTIONS.flawed, SOLUTIONS.right]) await teacher.verdict('sum', source);
  await teacher.post(`${SUM}/tests`, { input: '-100 -1' });
  const started = await teacher.post(`${SUM}/rejudge`);
  await teacher.job(started);
  site.judgings.length = 0;
  await interrupt(`UPDATE jobs SET state = 'running', result_json = NULL;
    DELETE FROM rejudge_results WHERE submission_id = 2`);
  expect([countsOf(await teacher.job(started)), site.judgings.length]).toEqual([{ changed: 1 }, 1]);
  expect(site.count('rejudge_results')).toBe(2);
});
