import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AttemptStore } from '../../../server/submissions/judging/attempt-store.ts';
import { decodeDetails, encodeDetails } from '../../../server/submissions/judging/result-codec.ts';
import { SubmissionStore } from '../../../server/submissions/submission-store.ts';
import type { TestOutcome } from '../../../server/submissions/submission.ts';
import { type SiteClient, verdictOf } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../support/site.ts';

let site: TestSite;
let student: SiteClient;
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  site = await TestSite.start();
  student = await site.register('student');
});
afterEach(async () => {
  await site.dispose();
  vi.useRealTimers();
});

const states = () => site.sql('SELECT status, attempt FROM submissions');

it('leaves a submission queued when the site stops in mid-run, and judges it at the next start', async () => {
  const path = await student.submit('sum', SOLUTIONS.slow);
  await site.site.close();
  expect(states()).toEqual([{ status: 'queued', attempt: 1 }]);
  await site.restart();
  expect(verdictOf(await student.judged(path))).toBe('AC');
  expect(site.sql('SELECT attempt FROM results')).toEqual([{ attempt: 2 }]);
});

it('renews the lease of a long run', async () => {
  const resume = site.pauseJudging();
  const path = await student.submit('sum', SOLUTIONS.right);
  vi.advanceTimersByTime(10 * 60_000);
  resume();
  await student.judged(path);
  expect(states()).toEqual([{ status: 'judged', attempt: 1 }]);
});

it('judges again, after the lease, when a result could not be stored', async () => {
  const change = (sql: string) => inDatabase(site.dataDirectory, (database) => database.runScript(sql));
  change("CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  const path = await student.submit('sum', SOLUTIONS.right);
  while (!site.logLines.join().includes('disk is full')) await student.get(path);
  expect(states()).toEqual([{ status: 'judging', attempt: 1 }]);
  change('DROP TRIGGER full');
  vi.advanceTimersByTime(90_000);
  expect(verdictOf(await student.judged(path))).toBe('AC');
});

it('stores neither a late result nor a repeated one', async () => {
  await site.site.close();
  inDatabase(site.dataDirectory, (database) => {
    const attempts = new AttemptStore(database);
    const result = (verdict: 'AC' | 'WA') => ({ verdict, score: 0, timeMs: 1, memoryKib: 1, tests: [] });
    new SubmissionStore(database).add(
      1,
      1,
      { language: 'javascript', text: '1' },
      { requestHash: null, receivedAt: 0 },
    );
    const late = attempts.claim(1000)!;
    attempts.requeueExpired(999);
    expect(attempts.claim(2000)).toBeUndefined();
    attempts.requeueExpired(1000);
    const current = attempts.claim(2000)!;
    expect(attempts.finish(late, result('WA'))).toBe(false);
    expect(attempts.finish(current, result('AC'))).toBe(true);
    expect(attempts.finish(current, result('WA'))).toBe(false);
  });
  expect(site.sql('SELECT verdict FROM submissions UNION ALL SELECT verdict FROM results')).toEqual([
    { verdict: 'AC' },
    { verdict: 'AC' },
  ]);
});

it('keeps 320 tests in under a kilobyte', () => {
  const tests = Array.from({ length: 319 }, (_, index): TestOutcome => {
    return {
      position: index,
      verdict: 'AC',
      timeMs: 2 + (index ** 3 % 7),
      memoryKib: 2000 + 4 * (index ** 3 % 61),
    };
  });
  tests.push({
    position: 400,
    verdict: 'RTE',
    timeMs: 5,
    memoryKib: 9,
    reason: { kind: 'exit-code', exitCode: 3 },
  });
  const encoded = encodeDetails({ tests });
  expect(decodeDetails(encoded)).toEqual({ tests });
  expect(encoded.length).toBeLessThan(1024);
});
