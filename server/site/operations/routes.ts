import { workerRoutes } from '../../jobs/index.ts';
import { get, type Route } from '../../platform/index.ts';
import type { Services } from '../wiring.ts';

const RECENT_JUDGE_ERRORS = 10;

type Dependencies = Pick<Services, 'monitor' | 'reports' | 'files' | 'remote'>;

export function operationRoutes(services: Dependencies): Route[] {
  const { monitor, reports } = services;
  return [
    // A restart mends none of the faults, so they do not fail the check.
    get('/healthz', 'always', (context) => {
      const faults = monitor.faults();
      context.response.json(faults.length > 0 ? { status: 'degraded', faults } : { status: 'ok' });
    }),
    get('/metrics', 'always', async ({ user, request, response }) => {
      const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
      const { type, text } = await monitor.metrics(user, token);
      response.set('Content-Type', type).end(text);
    }),
    get('/admin/queue', 'admin', (context) => {
      context.page('site/admin/queue', {
        title: context.translator.t('queue.title'),
        section: 'admin',
        state: monitor.overview(context.user),
        statePath: `/admin/queue/live?lang=${context.translator.locale}`,
        judgeErrors: reports.listJudgeErrors(context.user, RECENT_JUDGE_ERRORS),
      });
    }),
    get('/admin/queue/live', 'admin', (context) =>
      context.livePart('site/admin/queue-state', { state: monitor.overview(context.user) }, false),
    ),
    ...workerRoutes(services),
  ];
}
