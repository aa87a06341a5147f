import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listBundledProblems, packagePath } from '../judge/index.ts';
import { seededRandom } from '../judge/sandbox/runtime/random.ts';
import { ContestantStore } from '../server/contests/contestant-store.ts';
import { openDatabase } from '../server/platform/database/open.ts';
import { toLocalTime } from '../server/platform/time-zones.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../server/submissions/recount.ts';
import { type Benchmark, interleave, median, ratio, type Row } from './measure.ts';
import { PASSWORD, TimedSite } from './timed-site.ts';

const [CONTESTANTS, PROBLEMS, SUBMISSIONS, VIEWERS] = [2000, 12, 50_000, 500];
const HOUR_MS = 3_600_000;
const CONTEST = '/contests/national';
const SLUGS = listBundledProblems()
  .map(({ slug }) => slug)
  .slice(0, PROBLEMS);
const VERDICTS = 'AC WA WA WA WA TLE RTE CE'.split(' ');

async function createContest(site: TimedSite, startsAt: number): Promise<void> {
  await site.ask('teacher', '/new-contest', {
    ...Object.fromEntries(SLUGS.map((slug, index) => [`problem.${String.fromCharCode(65 + index)}`, slug])),
    slug: 'national',
    'title.en': 'National',
    rules: 'icpc',
    admission: 'open',
    timeZone: 'UTC',
    startsAt: toLocalTime(startsAt, 'UTC'),
    endsAt: toLocalTime(startsAt + 5 * HOUR_MS, 'UTC'),
  });
  await site.ask('student', '/register', { username: 'student', password: PASSWORD });
  await site.ask('student', `${CONTEST}/join`, {});
}

/** Rows are counted as real ones are. Nobody solves the first problem, so that solving it is news. */
function addContestants(folder: string, startsAt: number): void {
  const [database, random] = [openDatabase(folder), seededRandom(1)];
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]!;
  database.transaction(() => {
    const userIds = Array.from({ length: CONTESTANTS - 1 }, (_, index) => {
      const sql =
        "INSERT INTO users (username, password_hash, role, created_at) VALUES (?, '', 'user', 0) RETURNING id";
      const { id } = database.one<{ id: number }>(sql, `contestant${index}`);
      new ContestantStore(database).add(1, id, null);
      return id;
    });
    for (let count = 0; count < SUBMISSIONS; count++) {
      const slug = pick(SLUGS);
      const added = database.all<Counted>(
        `INSERT INTO submissions (user_id, problem_id, language, source_bytes, created_at, status, verdict, score, contest_id)
         SELECT ?, id, 'javascript', 500, ?, 'judged', ?, 0, 1 FROM problems WHERE slug = ?
         ${RETURNING_COUNTED}`,
        [
          pick(userIds),
          startsAt + Math.floor((4 * HOUR_MS * count) / SUBMISSIONS),
          slug === SLUGS[0] ? 'WA' : pick(VERDICTS),
          slug,
        ],
      );
      recount(database, added);
    }
  });
  database.close();
}

async function comparePages(site: TimedSite): Promise<Row[]> {
  const timing = (path: string) => async (): Promise<number> => (await site.ask('student', path)).serverMs;
  const fromScratchMs = await timing(`${CONTEST}/standings`)();
  const measurements = {
    problem: timing(`/problems/${SLUGS[1]}`),
    'the same for a guest, with no contest strip': async () =>
      (await site.ask('guest', `/problems/${SLUGS[1]}`)).serverMs,
    'standings, page 1': timing(`${CONTEST}/standings`),
    'standings, page 20': timing(`${CONTEST}/standings?page=20`),
  };
  await interleave(50, measurements);
  const ms = await interleave(201, measurements);
  return [
    ...Object.entries(ms).map(([measure, own]) => ({ measure, ms: own, ratio: ratio(own, ms.problem) })),
    { measure: 'standings from scratch, once after a start', ms: fromScratchMs },
  ];
}

async function spreadVerdict(site: TimedSite): Promise<Row[]> {
  const poll = async (stamp: string): Promise<{ part?: { stamp: string }; serverMs: number }> => {
    const { body, serverMs } = await site.ask(
      'guest',
      `${CONTEST}/live?standings=${stamp}&clock=&notice=&place=`,
    );
    return { part: JSON.parse(body).parts.standings, serverMs };
  };
  const { stamp } = (await poll('')).part!;
  const source = readFileSync(
    packagePath('problems', SLUGS[0]!, 'submissions/accepted/reference.ts'),
    'utf8',
  );
  const { location } = await site.ask('student', `/problems/${SLUGS[0]}/submit`, {
    source,
    language: 'typescript',
  });
  while (!(await site.ask('student', location)).body.includes('data-submission-verdict="AC"'))
    await sleep(50);
  const times: number[] = [];
  for (let viewer = 0; viewer < VIEWERS; viewer++) {
    const { part, serverMs } = await poll(stamp);
    if (!part) throw new Error('A viewer did not get the new standings');
    times.push(serverMs);
  }
  return [
    { measure: 'after a verdict, the first open page', ms: times[0]! },
    { measure: 'each further one', ms: median(times.slice(1)) },
    { measure: `all ${VIEWERS}`, ms: times.reduce((sum, each) => sum + each) },
  ];
}

export const standings: Benchmark = {
  description: `server time with ${CONTESTANTS} contestants, ${PROBLEMS} problems and ${SUBMISSIONS} submissions`,
  async run(folder) {
    const site = new TimedSite(join(folder, 'site'));
    const startsAt = Date.now() - 4 * HOUR_MS;
    try {
      await site.install();
      await createContest(site, startsAt);
      await site.stop();
      addContestants(site.folder, startsAt);
      await site.start();
      return [...(await comparePages(site)), ...(await spreadVerdict(site))];
    } finally {
      await site.stop();
    }
  },
};
