import type { Database } from '../database/database.ts';
import { get, type Route } from '../http/route.ts';

export function operationRoutes({ database }: { database: Database }): Route[] {
  return [
    get('/healthz', 'always', (visit) => {
      database.get('SELECT 1 FROM problems LIMIT 1');
      visit.response.json({ status: 'ok' });
    }),
  ];
}
