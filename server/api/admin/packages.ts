import { z } from 'zod';
import { type Export, ProblemError, UPLOAD_LIMITS } from '../../../judge/index.ts';
import type { User } from '../../accounts/user.ts';
import type { AuthoringServices } from '../../authoring/index.ts';
import type { Visit } from '../../http/visit.ts';
import { describeFault } from '../../i18n/index.ts';
import { exportStored } from '../../packages/exporter.ts';
import { NO_PROBLEM, startImport } from '../../packages/upload.ts';
import { Refusal } from '../../refusal.ts';
import { pageShape } from '../cursors.ts';
import { type Endpoint, endpoint, noted } from '../endpoint.ts';
import { validate } from '../validate.ts';
import { followingEndpoints } from './following.ts';
import { noteShape, startedJobJson, STARTING } from './job-json.ts';

const IMPORTS = '/admin/imports';
const PACKAGE = '/admin/problems/:slug/package';

const uploadFields = z.strictObject({ slug: noted('import-slug', z.string().optional()) });

export function packageEndpoints(services: AuthoringServices): Endpoint[] {
  const { desk, jobs, uploads } = services;

  function exportOf(visit: Visit<User>): Promise<Export> {
    return exportStored(services, desk.problem(visit)).catch((error: unknown) => {
      if (!(error instanceof ProblemError)) throw error;
      const cause = describeFault(error.fault, visit.translator.language);
      throw new Refusal('conflict', ['api.not-exportable', { cause }]);
    });
  }

  return [
    endpoint({
      ...STARTING,
      id: 'importPackage',
      path: IMPORTS,
      access: 'teacher',
      upload: uploadFields,
      async handle({ user, visit }) {
        const upload = await uploads.receive(visit, UPLOAD_LIMITS.packedMib, 1);
        try {
          const { slug = '' } = validate(visit, uploadFields, visit.request.body);
          const job = startImport(services, user, upload, slug || undefined);
          // The import page lists open jobs by these.
          job.origin = { path: '/admin/import', fields: { slug, file: upload.files[0]!.name } };
          return startedJobJson(job, visit, IMPORTS);
        } catch (error) {
          await upload.remove();
          throw error;
        }
      },
    }),
    ...followingEndpoints(jobs, {
      name: 'Import',
      path: `${IMPORTS}/:job`,
      problemIdOf: () => NO_PROBLEM,
      choice: ['publish', 'publish'],
    }),
    endpoint({
      id: 'exportPackage',
      method: 'get',
      path: `${PACKAGE}.zip`,
      access: 'owner',
      reply: 'application/zip',
      async handle({ visit }) {
        const exported = await exportOf(visit);
        visit.response.attachment(`${exported.name}.zip`);
        await visit.stream(await exported.zip());
      },
    }),
    endpoint({
      id: 'getExportNotes',
      method: 'get',
      path: `${PACKAGE}/notes`,
      access: 'owner',
      reply: pageShape(noteShape),
      handle: async ({ visit }) => ({ items: (await exportOf(visit)).notes, next: null }),
    }),
  ];
}
