import { z } from 'zod';
import { livePathOf, statusOf } from '../../jobs/index.ts';
import {
  countingField,
  filterField,
  get,
  nextSlice,
  Refusal,
  type RequestContext,
  type Route,
  type User,
  withQuery,
} from '../../platform/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';
import type { Entry } from './similarity-service.ts';

const reportQuery = z.object({
  problem: filterField(z.string()),
  left: countingField,
  right: countingField,
  job: filterField(z.string()),
});

/** The work that one report covers: an assignment's, or a contest's. */
export interface Pool {
  /** Where the report is. */
  path: string;
  problems: Problem[];
  entries(problem: Problem): Entry[];
  /** Puts a view in the frame of the assignment or the contest. */
  show(view: string, data: object): void;
}

export type SimilarityParts = Uses<'similarity' | 'facts' | 'jobs'>;

/** `poolOf` refuses whoever does not run the assignment or the contest. */
export function similarityRoutes(
  { similarity, facts, jobs }: SimilarityParts,
  pattern: string,
  poolOf: (context: RequestContext<User>) => Pool | Promise<Pool>,
): Route[] {
  async function show(context: RequestContext<User>): Promise<void> {
    const pool = await poolOf(context);
    const { problem: slug, left, right, job: jobId } = context.query(reportQuery);
    const problem = slug === undefined ? pool.problems[0] : pool.problems.find((each) => each.slug === slug);
    if (!problem) throw new Refusal('not-found', ['problem.unknown']);
    const sent = pool.entries(problem);
    await nextSlice();
    const all = facts
      .submissionsOpenTo(context.user, 'submission.output', sent)
      .toSorted((a, b) => a.id - b.id);
    const entries =
      left === undefined ? all : [left, right].flatMap((id) => all.find((each) => each.id === id) ?? []);
    if (left !== undefined && entries.length < 2) throw new Refusal('not-found', ['similarity.stale']);
    const subject = withQuery(pool.path, { problem: problem.slug, left, right });
    const job = jobId
      ? jobs.get(context.user, jobId, subject)
      : await similarity.compare(context.user, subject, problem, entries);
    const data = { reportPath: pool.path, problems: pool.problems, problem };
    // With the job in its address, the page keeps to it while more solutions arrive.
    const path = withQuery(subject, { job: job.id });
    if (job.state === 'done' && left === undefined)
      pool.show('submissions/similarity/report', {
        ...data,
        report: similarity.report(job, entries),
        withheldCount: sent.length - all.length,
      });
    else if (job.state === 'done')
      pool.show('submissions/similarity/pair', {
        ...data,
        pair: similarity.sideBySide(job, entries),
        isWide: true,
      });
    else if (!jobId) context.redirect(path);
    else
      pool.show('jobs/job', {
        job,
        status: statusOf(job),
        path,
        againPath: subject,
        livePath: livePathOf(context, job),
      });
  }

  return [get(pattern, 'teacher', show)];
}
