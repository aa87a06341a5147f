import type { StudentService } from '../classes/student-service.ts';
import type { ContestPages } from './contest-pages.ts';
import type { ContestService } from './contest-service.ts';
import { contestPath } from './contest.ts';
import type { Route } from '../platform/http/route.ts';
import type { ContestEntryStore } from './contest-entry-store.ts';
import { type SimilarityParts, similarityRoutes } from '../submissions/similarity/routes.ts';

export interface ContestSimilarityParts extends SimilarityParts {
  contests: ContestService;
  contestPages: ContestPages;
  contestEntries: ContestEntryStore;
  students: StudentService;
}

export function contestSimilarityRoutes(parts: ContestSimilarityParts): Route[] {
  const { contests, contestPages, contestEntries, students } = parts;
  return similarityRoutes(parts, '/contests/:slug/similarity', (context) => {
    const contest = contests.manage(context.user, context.param('slug'));
    const contestContext = contests.open(context.user, contest.slug);
    const names = students.namesKnownTo(context.user);
    return {
      path: `${contestPath(contest)}/similarity`,
      problems: contests.problemsOf(contestContext),
      entries: (problem) =>
        contestEntries.list(contest, problem.id).map(({ userId, username, ...entry }) => ({
          ...entry,
          author: names.has(userId) ? `${names.get(userId)} (${username})` : username,
        })),
      show: (view, data) => contestPages.show(context, contestContext, 'manage', view, { ...data }),
    };
  });
}
