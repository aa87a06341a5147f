import { get, type Route } from '../http/route.ts';
import { workerRoutes } from '../queue/routes.ts';
import type { Services } from '../services.ts';

const RECENT_JUDGE_ERRORS = 10;

type Dependencies = Pick<Services, 'monitor' | 'reports' | 'files' | 'remote'>;

export function operationRoutes(services: Dependencies): Route[] {
  const { monitor, reports } = services;
  return [
    // A restart mends none of the faults, so they do not fail the check.
    get('/healthz', 'always', (visit) => {
      const faults = monitor.faults();
      visit.response.json(faults.length > 0 ? { status: 'degraded', faults } : { status: 'ok' });
    }),
    get('/metrics', 'always', async ({ user, request, response }) => {
      const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
      const { type, text } = await monitor.metrics(user, token);
      response.set('Content-Type', type).end(text);
    }),
    get('/admin/queue', 'admin', (visit) => {
      visit.page('admin/queue', {
        title: visit.translator.t('queue.title'),
        section: 'admin',
        state: monitor.overview(visit.user),
        statePath: `/admin/queue/live?lang=${visit.translator.language}`,
        judgeErrors: reports.listJudgeErrors(visit.user, RECENT_JUDGE_ERRORS),
      });
    }),
    get('/admin/queue/live', 'admin', (visit) =>
      visit.livePart('admin/queue-state', { state: monitor.overview(visit.user) }, false),
    ),
    ...workerRoutes(services),
  ];
}
