import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import { countingField, filterField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Entry, SimilarityService } from './similarity-service.ts';

const reportQuery = z.object({ problem: filterField(z.string()), left: countingField, right: countingField });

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
}

/** `poolOf` refuses whoever may not see the pool's code. */
export function similarityRoutes(
  { similarity }: SimilarityParts,
  pattern: string,
  poolOf: (context: RequestContext<User>) => Pool,
): Route[] {
  async function show(context: RequestContext<User>): Promise<void> {
    const pool = poolOf(context);
    const { problem: slug, left, right } = context.query(reportQuery);
    const problem = slug === undefined ? pool.problems[0] : pool.problems.find((each) => each.slug === slug);
    if (!problem) throw new Refusal('not-found', ['problem.unknown']);
    const entries = pool.entries(problem);
    const data = { reportPath: pool.path, problems: pool.problems, problem };
    if (left === undefined) {
      const report = await similarity.report(problem, entries, context.watchForLeaving());
      return pool.show('submissions/similarity/report', { ...data, report });
    }
    const [first, second] = [left, right].map((id) => entries.find((entry) => entry.id === id));
    if (!first || !second) throw new Refusal('not-found', ['similarity.stale']);
    const pair = await similarity.sideBySide(problem, [first, second], context.watchForLeaving());
    pool.show('submissions/similarity/pair', { ...data, pair, isWide: true });
  }

  return [get(pattern, 'teacher', show)];
}
