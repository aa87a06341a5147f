import { ProblemError } from '../../../judge/index.ts';
import { get, type RequestContext, type Route, type User } from '../../platform/index.ts';
import type { ProblemLayout } from '../authoring/problem-layout.ts';
import { type ExporterParts, exportStored } from './exporter.ts';
import { groupNotes } from './notes.ts';

const EXPORT = '/admin/problems/:slug/export';

export function exportRoutes(services: ExporterParts & { problemLayout: ProblemLayout }): Route[] {
  const { problemLayout } = services;

  async function respond(context: RequestContext<User>, sendsZip: boolean): Promise<void> {
    try {
      const exported = await exportStored(services, problemLayout.problem(context));
      if (!sendsZip)
        return problemLayout.show(context, 'export', 'problems/packages/export', {
          groups: groupNotes(exported.notes),
        });
      context.response.attachment(`${exported.name}.zip`);
      await context.stream(await exported.zip());
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      problemLayout.show(context, 'export', 'problems/packages/export', { fault: error.fault });
    }
  }

  return [
    get(EXPORT, 'owner', (context) => respond(context, false)),
    get(`${EXPORT}/zip`, 'owner', (context) => respond(context, true)),
  ];
}
