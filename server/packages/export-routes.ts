import { ProblemError } from '../../judge/index.ts';
import type { User } from '../accounts/user.ts';
import type { ProblemDesk } from '../authoring/problem-desk.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type ExporterParts, exportStored } from './exporter.ts';
import { groupNotes } from './notes.ts';

const EXPORT = '/admin/problems/:slug/export';

export function exportRoutes(services: ExporterParts & { desk: ProblemDesk }): Route[] {
  const { desk } = services;

  async function respond(visit: Visit<User>, sendsZip: boolean): Promise<void> {
    try {
      const exported = await exportStored(services, desk.problem(visit));
      if (!sendsZip)
        return desk.show(visit, 'export', 'packages/export', { groups: groupNotes(exported.notes) });
      visit.response.attachment(`${exported.name}.zip`);
      await visit.stream(await exported.zip());
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      desk.show(visit, 'export', 'packages/export', { fault: error.fault });
    }
  }

  return [
    get(EXPORT, 'owner', (visit) => respond(visit, false)),
    get(`${EXPORT}/zip`, 'owner', (visit) => respond(visit, true)),
  ];
}
