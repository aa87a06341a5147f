import { z } from 'zod';
import { post, readChoice, readInteger, type Route } from '../../platform/index.ts';
import { authoringPath, editRoutes } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';

const DEFAULT_SECONDS = 5;
const MAX_SECONDS = 120;

const switchForm = z.object({ search: z.enum(['on', 'off']) });

export function strengthRoutes({
  problemLayout,
  testStrength,
}: Uses<'problemLayout' | 'testStrength'>): Route[] {
  return [
    ...editRoutes(problemLayout, {
      tab: 'strength',
      view: 'submissions/counterexamples/strength',
      read: () => ({ seconds: String(DEFAULT_SECONDS) }),
      data: (context) => ({
        state: testStrength.read(context.user, context.param('slug')),
        lastJobs: {
          strength: problemLayout.lastJob(context, 'strength'),
          sweep: problemLayout.lastJob(context, 'sweep'),
        },
      }),
      save(context, fields) {
        const way = readChoice(fields, 'way', ['strength', 'sweep']);
        const budgetMs = 1000 * readInteger(fields, 'seconds', 1, MAX_SECONDS);
        return testStrength.start(context.user, context.param('slug'), way, budgetMs);
      },
    }),
    post('/admin/problems/:slug/search-switch', 'owner', (context) => {
      testStrength.setSearchOff(
        context.user,
        context.param('slug'),
        context.form(switchForm).search === 'off',
      );
      problemLayout.reportSaved(context, authoringPath(context.param('slug'), 'strength'));
    }),
  ];
}
