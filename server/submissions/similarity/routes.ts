import { z } from 'zod';
import { Facts } from '../../access/index.ts';
import { statusOf } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { livePathOf } from '../../jobs/routes.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import type { User } from '../../platform/user.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import { countingField, filterField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Entry, SimilarityService } from './similarity-service.ts';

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

export interface SimilarityParts {
  similarity: SimilarityService;
  facts: Facts;
  jobs: Jobs;
}

/** `poolOf` refuses whoever does not run the assignment or the contest. */
export function similarityRoutes(
  { similarity, facts, jobs }: SimilarityParts,
  pattern: string,
  poolOf: (context: RequestContext<User>) => Pool,
): Route[] {
  async function show(context: RequestContext<User>): Promise<void> {
    const pool = poolOf(context);
    const { problem: slug, left, right, job: jobId } = context.query(reportQuery);
    const problem = slug === undefined ? pool.problems[0] : pool.problems.find((each) => each.slug === slug);
    if (!problem) throw new Refusal('not-found', ['problem.unknown']);
    const all = facts
      .submissionsOpenTo(context.user, 'submission.output', pool.entries(problem))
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
      pool.show('submissions/similarity/report', { ...data, report: similarity.report(job, entries) });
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
