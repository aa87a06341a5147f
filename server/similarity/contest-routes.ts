import type { StudentService } from '../classes/student-service.ts';
import type { ContestPages } from '../contests/contest-pages.ts';
import type { ContestService } from '../contests/contest-service.ts';
import { contestPath } from '../contests/contest.ts';
import type { Route } from '../http/route.ts';
import type { ContestEntryStore } from './contest-entry-store.ts';
import { type SimilarityParts, similarityRoutes } from './routes.ts';

export interface ContestSimilarityParts extends SimilarityParts {
  contests: ContestService;
  contestPages: ContestPages;
  contestEntries: ContestEntryStore;
  students: StudentService;
}

export function contestSimilarityRoutes(parts: ContestSimilarityParts): Route[] {
  const { contests, contestPages, contestEntries, students } = parts;
  return similarityRoutes(parts, '/contests/:slug/similarity', (visit) => {
    const contest = contests.manage(visit.user, visit.param('slug'));
    const seat = contests.open(visit.user, contest.slug);
    const names = students.namesKnownTo(visit.user);
    return {
      path: `${contestPath(contest)}/similarity`,
      problems: contests.problemsOf(seat),
      entries: (problem) =>
        contestEntries.list(contest, problem.id).map(({ userId, username, ...entry }) => ({
          ...entry,
          author: names.has(userId) ? `${names.get(userId)} (${username})` : username,
        })),
      show: (view, data) => contestPages.show(visit, seat, 'manage', view, { ...data }),
    };
  });
}
