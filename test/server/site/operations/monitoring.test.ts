import { afterAll, beforeAll, expect, it } from 'vitest';
import { createLog } from '../../../../server/platform/log.ts';
import { PASSWORD, type SiteClient } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { runCommand } from '../../../support/site-process.ts';
import { inDatabase, TestSite } from '../../../support/site.ts';

const TOKEN = 'the-token-of-prometheus';

let site: TestSite;
let setupToken: string;
let admin: SiteClient;
let student: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ settings: { metricsToken: TOKEN } });
  setupToken = site.site.setupUrl!.split('/').at(-1)!;
  await site.guest().get(`/setup/${setupToken}/mistyped`);
  [admin, student] = await Promise.all([site.createAdmin(), site.register('student')]);
  for (const source of [SOLUTIONS.right, SOLUTIONS.wrong, SOLUTIONS.wrong])
    await student.verdict('sum', source);
});
afterAll(() => site.dispose());

const scrape = (client: SiteClient, token = '') =>
  client.get('/metrics', { Authorization: `Bearer ${token}` });

it('gives metrics to an admin and for the token, and to nobody else', async () => {
  const replies = [
    scrape(admin),
    scrape(site.guest(), TOKEN),
    scrape(student),
    scrape(site.guest()),
    scrape(site.guest(), `${TOKEN}x`),
  ];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200, 403, 403, 403]);
});

it('counts verdicts, waits and requests', async () => {
  const { body, headers } = await scrape(admin);
  expect(headers.get('Content-Type')).toContain('version=0.0.4');
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'hakam_submissions_judged_total{verdict="WA"} 2',
      'hakam_submissions_judged_total{verdict="JE"} 0',
      'hakam_queue_wait_seconds_count 3',
      'hakam_judge_threads 1',
      'hakam_http_request_seconds_count{method="POST",route="/problems/:slug/submit",status="303"} 3',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
  expect(body).not.toContain(setupToken);
  expect((await admin.get('/admin/queue')).body).toMatch(/Submissions judged: 3.*This computer/s);
});

it('logs JSON lines that name routes and users, and hold no secret or source', () => {
  const lines = site.logLines.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'info', route: '/setup/:token', status: 303 }),
  );
  expect(lines).toContainEqual(
    expect.objectContaining({ route: '/problems/:slug/submit', userId: expect.any(Number) }),
  );
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'Judged', submissionId: 1, verdict: 'AC' }));
  for (const secret of [setupToken, PASSWORD, TOKEN, 'readFileSync', ...student.cookies.values()])
    expect(site.logLines.join('')).not.toContain(secret);
});

it('logs an error without the command that it carries, or the password in an address', () => {
  let line = '';
  const error = Object.assign(new Error('no way to rediss://hakam:hunter2@10.0.0.5:6379/1'), {
    command: { args: ['hunter2'] },
  });
  createLog('info', { write: (text) => (line = text) }).error({ err: error }, 'Failed');
  expect(JSON.parse(line).err.message).toBe('no way to rediss://10.0.0.5:6379/1');
  expect(line).not.toContain('hunter2');
});

it.each(['--metrics-token', '--worker-secret'])('refuses a short %s without repeating it', (flag) => {
  const { status, stderr } = runCommand([
    'serve',
    '--port',
    '0',
    '--data',
    site.dataDirectory,
    flag,
    'hunter2',
  ]);
  expect([status, stderr.startsWith(`${flag} needs at least 16`), stderr.includes('hunter2')]).toEqual([
    2,
    true,
    false,
  ]);
});

it('refuses a second server on its data folder, and lets other commands work beside it', async () => {
  const resume = site.pauseJudging();
  const path = await student.submit('sum', SOLUTIONS.right);
  const second = runCommand(['serve', '--port', '0', '--data', `${site.dataDirectory}/../data`]);
  expect([second.status, second.stderr]).toEqual([
    2,
    expect.stringContaining('Hakam is already running on the data folder'),
  ]);
  await expect(TestSite.start({ settings: { dataDirectory: site.dataDirectory } })).rejects.toThrow(
    'already running',
  );
  expect(runCommand(['user', 'add', 'pupil', '--data', site.dataDirectory], PASSWORD).status).toBe(0);
  expect(runCommand(['serve', '--port', '0', '--data', site.dataDirectory]).status).toBe(2);
  resume();
  await student.judged(path);
  expect(site.count('submissions WHERE attempt > 1')).toBe(0);
});

it('fails the health check when the database cannot be read', async () => {
  inDatabase(site.dataDirectory, (database) => database.runScript('ALTER TABLE submissions RENAME TO lost'));
  expect((await site.guest().get('/healthz')).status).toBe(500);
});
