import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../../server/platform/database/database.ts';
import { decodeDetails } from '../../server/submissions/judging/result-codec.ts';
import { seededRandom } from '../measure.ts';
import { childrenOf, isForkServer } from '../processes.ts';
import { type Daemon, siteDaemon, workerDaemon } from './daemon.ts';
import { type KnownSubmission, knownSubmissions } from './known-submissions.ts';
import { RedisServer } from './redis-server.ts';
import { type Login, setStage } from './stage.ts';
import { Visitor } from './visitor.ts';

const USER_COUNT = 12;
/** With no verdict for this long, the run ends and names what is missing. */
const STALL_MS = 90_000;

export interface FaultPlan {
  seed: number;
  submissionCount: number;
  faultCount: number;
  hasRedis: boolean;
}

export interface FaultReport {
  /** How often each struck. */
  faults: Record<string, number>;
  acknowledgedCount: number;
  /** Those that a fault interrupted, and that were judged again. */
  repeatedCount: number;
  /** Empty when all is right. */
  wrongs: string[];
}

type Faults = Record<string, () => Promise<unknown>>;

/** SIGKILL, to this run's own processes. */
function faultsFor(
  site: Daemon,
  workers: Daemon[],
  redis: RedisServer | undefined,
  random: () => number,
): Faults {
  const everywhere = {
    site: () => site.crashAndRestart(),
    'fork servers': async () => {
      const forkServers = [site, ...workers].flatMap(({ pid }) => childrenOf(pid)).filter(isForkServer);
      for (const pid of forkServers) process.kill(pid, 'SIGKILL');
    },
  };
  if (!redis) return everywhere;
  return {
    ...everywhere,
    worker: () => workers[Math.floor(random() * workers.length)]!.crashAndRestart(),
    redis: () => redis.crashAndRestart(),
    'redis wiped': () => redis.call('flushall'),
  };
}

/** Compares the database, as the last kill left it, with what was sent. */
function audit(
  dataDirectory: string,
  sent: Map<number, KnownSubmission>,
  count: number,
): Omit<FaultReport, 'faults'> {
  const database = new Database(join(dataDirectory, 'hakam.sqlite'));
  const wrongs: string[] = [];
  const expect = (what: string, actual: unknown, wanted: unknown): void => {
    const [found, right] = [JSON.stringify(actual), JSON.stringify(wanted)];
    if (found !== right) wrongs.push(`${what}: ${found}, not ${right}`);
  };
  for (const [id, { source, verdict, testCount }] of sent) {
    const row = database.get(
      'SELECT text, verdict FROM submissions JOIN submission_sources ON submission_id = id WHERE id = ?',
      id,
    );
    expect(`Submission ${id}`, row, { text: source, verdict });
    const results = database.all<{ verdict: string; details: Buffer }>(
      'SELECT verdict, details FROM results WHERE submission_id = ?',
      id,
    );
    expect(
      `Its results`,
      results.map((result) => [result.verdict, decodeDetails(result.details).tests.length]),
      [[verdict, testCount]],
    );
  }
  const totals = database.one<{ rows: number; repeatedCount: number }>(
    'SELECT count(*) AS rows, total(attempt > 1) AS repeatedCount FROM submissions',
  );
  expect('Acknowledged and stored', [sent.size, totals.rows], [count, count]);
  expect('The database', database.all('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  database.close();
  return { acknowledgedCount: sent.size, repeatedCount: totals.repeatedCount, wrongs };
}

/** The seed fixes the submissions, the faults and their order. What each fault meets depends on timing. */
export async function runWithFaults(folder: string, plan: FaultPlan): Promise<FaultReport> {
  const random = seededRandom(plan.seed);
  const waiting = knownSubmissions(plan.submissionCount, random).entries();
  const { dataDirectory, users } = await setStage(folder, USER_COUNT);
  const redis = plan.hasRedis ? await RedisServer.start() : undefined;
  const site = siteDaemon(
    dataDirectory,
    redis ? ['--queue', redis.url, '--workers', '1'] : ['--workers', '2'],
  );
  const workers = redis
    ? [1, 2].map(() => workerDaemon(redis.url, join(folder, 'cache'), ['--workers', '1']))
    : [];
  const sent = new Map<number, KnownSubmission>();
  const struck: Record<string, number> = {};
  let judgedCount = 0;
  let judgedAtMs = performance.now();
  let isOver = false;

  /** As a user would, it tries again while the site is away. An answer with an error is a failure. */
  async function insist<Result>(act: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await act();
      } catch (error) {
        if (isOver || !(error as NodeJS.ErrnoException).code) throw error;
        await sleep(200);
      }
    }
  }

  async function submitAll(login: Login): Promise<void> {
    const visitor = new Visitor(() => site.announced, login);
    for (const [index, submission] of waiting) {
      const { id } = await insist(() =>
        visitor.submit(submission.source, String(index), submission.language),
      );
      sent.set(id, submission);
      await insist(() => visitor.follow(id));
      judgedCount++;
      judgedAtMs = performance.now();
    }
    visitor.leave();
  }

  async function untilJudged(count: number): Promise<void> {
    while (judgedCount < count && !isOver && performance.now() - judgedAtMs < STALL_MS) await sleep(20);
  }

  /** Faults are spread over the submissions, and every kind comes once before any comes again. */
  async function strikeAll(): Promise<void> {
    const faults = faultsFor(site, workers, redis, random);
    const bag: string[] = [];
    for (let index = 0; index < plan.faultCount; index++) {
      await untilJudged(((index + random()) / plan.faultCount) * (plan.submissionCount - USER_COUNT));
      await sleep(random() * 300);
      if (isOver) return;
      if (bag.length === 0) bag.push(...Object.keys(faults));
      const [name = ''] = bag.splice(Math.floor(random() * bag.length), 1);
      await faults[name]!();
      struck[name] = (struck[name] ?? 0) + 1;
    }
    await untilJudged(plan.submissionCount);
  }

  let striking: Promise<void> | undefined;
  try {
    await Promise.all([site, ...workers].map((daemon) => daemon.start()));
    striking = strikeAll();
    await Promise.race([striking, Promise.all(users.map(submitAll)).then(() => striking)]);
  } finally {
    isOver = true;
    await striking?.catch(() => {});
    for (const daemon of [site, ...workers, redis]) await daemon?.stop();
  }
  return { faults: struck, ...audit(dataDirectory, sent, plan.submissionCount) };
}
