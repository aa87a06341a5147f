import { z } from 'zod';
import { editRoutes } from '../authoring/edit-routes.ts';
import { readChoice, readInteger } from '../authoring/field-readers.ts';
import { authoringPath, type ProblemDesk } from '../authoring/problem-desk.ts';
import { post, type Route } from '../http/route.ts';
import type { GapFinder } from './gap-finder.ts';

const DEFAULT_SECONDS = 5;
const MAX_SECONDS = 120;

const switchForm = z.object({ search: z.enum(['on', 'off']) });

export function gapRoutes({ desk, gapFinder }: { desk: ProblemDesk; gapFinder: GapFinder }): Route[] {
  return [
    ...editRoutes(desk, {
      tab: 'strength',
      view: 'search/desk',
      read: () => ({ seconds: String(DEFAULT_SECONDS) }),
      data: (visit) => ({
        state: gapFinder.read(visit.user, visit.param('slug')),
        pastJobs: desk
          .jobs(visit)
          .filter(({ kind, result }) => result && ['strength', 'sweep'].includes(kind)),
      }),
      save(visit, fields) {
        const way = readChoice(fields, 'way', ['strength', 'sweep']);
        const budgetMs = 1000 * readInteger(fields, 'seconds', 1, MAX_SECONDS);
        return gapFinder[way](visit.user, visit.param('slug'), budgetMs);
      },
    }),
    post('/admin/problems/:slug/search-switch', 'owner', (visit) => {
      gapFinder.setSearchOff(visit.user, visit.param('slug'), visit.form(switchForm).search === 'off');
      desk.reportSaved(visit, authoringPath(visit.param('slug'), 'strength'));
    }),
  ];
}
