import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listBundledProblems } from '../../../judge/index.ts';
import { ProblemStore } from '../../../server/problems/catalog/problem-store.ts';
import { assign, createClass, refusalOf, slipsOf } from '../../support/classes.ts';
import { LEGACY, withoutNulls } from '../../support/foreign-packages.ts';
import { activatedSlips, choicesOf } from '../../support/jobs.ts';
import { SEARCHABLE, WEAK } from '../../support/searching.ts';
import { type Reply, SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { SiteProcess } from '../../support/site-process.ts';
import { inDatabase, TestSite } from '../../support/site.ts';
import { zipOf } from '../../support/zips.ts';

// These tests share one data folder and run in order: each takes the same jobs one step further.
const [SUM, WEAK_PATH, PLAIN] = ['/admin/problems/sum', '/admin/problems/weak', '/admin/problems/plain'];
const PATIENCE = { timeout: 100_000 };

let site: TestSite;
let server: SiteProcess | undefined;
let [admin, student] = [] as unknown as [SiteClient, SiteClient];
let [classPath, otherClassPath, assignment, rejected] = ['', '', '', ''];
let oldSlip: Record<string, string>;
let started: Record<string, Reply>;

const script = (sql: string) => inDatabase(site.dataDirectory, (database) => database.runScript(sql));
const states = () =>
  site
    .sql<{ entry: string }>("SELECT kind || ' ' || state AS entry FROM jobs ORDER BY 1")
    .map(({ entry }) => entry);
const logIn = async (slip: Record<string, string>) =>
  (await new SiteClient(admin.url).post('/login', slip)).status;

async function serve(): Promise<void> {
  server = await new SiteProcess(['--data', site.dataDirectory]).ready();
  for (const client of [admin, student]) client.url = server.url;
}

beforeAll(async () => {
  site = await TestSite.start({ problems: { sum: SEARCHABLE, weak: WEAK, plain: {} } });
  [admin, student] = [await site.createAdmin(), await site.register('student')];
  classPath = await createClass(admin, '7-A', { Student: student });
  otherClassPath = await createClass(admin, '8-A');
  assignment = await assign(admin, classPath);
  const enrolled = await admin.post(`${classPath}/roster`, { roster: 'Ali', create: '' });
  oldSlip = (await activatedSlips(admin, enrolled)).slips[0]!;
  rejected = await student.submit('sum', SOLUTIONS.wrong);
  await Promise.all([student.verdict('sum', SOLUTIONS.flawed), student.verdict('weak', SOLUTIONS.flawed)]);
  await student.judged(rejected);
  await admin.post(`${SUM}/tests`, { input: '-100 -1' });
  await admin.post(`${WEAK_PATH}/hide`);
  await site.site.close();
  inDatabase(site.dataDirectory, (database) => {
    // As deleted ones, the bundled problems are not built.
    const problems = new ProblemStore(database);
    for (const { slug } of listBundledProblems()) problems.setDeleted(problems.add(slug, 'draft'), true);
    database.run('DELETE FROM jobs');
  });
});
afterAll(async () => {
  await server?.stop('SIGKILL');
  await site.dispose();
});

it('takes up a job of every kind that was running at kill -9', async () => {
  // However quick a job is, this keeps it unfinished until the kill.
  script(`CREATE TRIGGER unending BEFORE UPDATE OF state ON jobs WHEN NEW.state <> 'running'
    BEGIN SELECT RAISE(ABORT, 'held'); END`);
  await serve();
  const comparing = admin.get(`${assignment}/similarity`);
  started = {
    tests: await admin.upload(`${SUM}/tests/upload`, {
      'a.in': '5 6\n',
      'more.zip': zipOf({ 'b.in': '7 8\n' }),
    }),
    program: await admin.edit(`${PLAIN}/programs/reference`, { source: SOLUTIONS.wrong }),
    verify: await admin.post(`${WEAK_PATH}/publish`),
    rejudge: await admin.post(`${SUM}/rejudge`),
    import: await admin.upload('/admin/import', { 'melons.zip': zipOf(withoutNulls(LEGACY)) }),
    strength: await admin.post(`${WEAK_PATH}/strength`, { way: 'strength', seconds: '30' }),
    sweep: await admin.post(`${WEAK_PATH}/strength`, { way: 'sweep', seconds: '30' }),
    search: await student.post(`${rejected}/search`),
    reset: await admin.post(`${classPath}/passwords`),
    roster: await admin.post(`${otherClassPath}/roster`, { roster: 'Vali', create: '' }),
    similarity: await comparing,
  };
  expect((await admin.get(started.similarity!.location)).body).toContain('data-job-status="running"');
  await server!.stop('SIGKILL');
  expect(states().filter((entry) => entry.endsWith(' running'))).toHaveLength(11);

  script('DROP TRIGGER unending');
  await serve();
  await expect.poll(() => states().filter((entry) => /queued|running/.test(entry)), PATIENCE).toEqual([]);
  expect(states()).toEqual([
    'import review',
    'passwords review',
    'passwords review',
    'program review',
    'rejudge review',
    'search done',
    'similarity done',
    'strength review',
    'sweep review',
    'tests review',
    'verify done',
  ]);
  expect(site.sql("SELECT state FROM problems WHERE slug = 'weak'")).toEqual([{ state: 'published' }]);
  await expect.poll(() => readdirSync(join(site.dataDirectory, 'uploads')), PATIENCE).toEqual([]);
}, 240_000);

it('keeps every result and preview through kill -9, and applies each once', async () => {
  const shown = await slipsOf(admin, started.roster!);
  await server!.stop('SIGKILL');
  const stored = readdirSync(site.dataDirectory).filter((name) => name.startsWith('hakam.sqlite'));
  const bytes = Buffer.concat(stored.map((name) => readFileSync(join(site.dataDirectory, name))));
  const { username, password } = shown.slips[0]!;
  expect([bytes.includes(username), bytes.includes(password)]).toEqual([true, false]);
  await serve();

  expect((await student.get(`${rejected}/search`)).body).toContain('data-search-status="found"');
  expect((await admin.get(started.similarity!.location)).body).toContain('Solutions compared: ');
  const versions = site.count('test_sets');
  for (const kind of ['rejudge', 'tests', 'program', 'import', 'strength', 'sweep']) {
    const { location } = started[kind]!;
    await Promise.all([admin.post(`${location}/apply`), admin.post(`${location}/apply`)]);
    expect([kind, (await admin.get(location)).body.includes('data-job-status="applied"')]).toEqual([
      kind,
      true,
    ]);
  }
  // The two searches may have found the same input.
  expect([4, 5]).toContain(site.count('test_sets') - versions);
  expect(site.sql('SELECT verdict, attempt FROM submissions WHERE id = 2')).toEqual([
    { verdict: 'WA', attempt: 2 },
  ]);

  // The page with the slips was still open.
  await admin.post(`${started.roster!.location}/apply`, { choice: choicesOf(shown)[0]! });
  expect(await logIn({ username, password })).toBe(303);
});

it('changes no password whose slip was lost unseen, and makes that slip again', async () => {
  const { location } = started.reset!;
  const page = await admin.get(location);
  expect([page.body.includes('data-slips="forgotten"'), choicesOf(page)]).toEqual([true, []]);
  expect(refusalOf(await admin.post(`${location}/apply`))).toMatch(/only from the page that shows/);
  expect(await logIn(oldSlip)).toBe(303);
  const { slips } = await activatedSlips(admin, await admin.post(`${location}/remake`));
  expect([await logIn(oldSlip), await logIn(slips[0]!)]).toEqual([400, 303]);
});
