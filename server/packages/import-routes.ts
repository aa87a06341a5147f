import { z } from 'zod';
import { UPLOAD_LIMITS } from '../../judge/index.ts';
import type { User } from '../accounts/user.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Upload, Uploads } from '../http/uploads.ts';
import type { Visit } from '../http/visit.ts';
import type { Job } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { Importer } from './importer.ts';
import { groupNotes } from './notes.ts';
import { NO_PROBLEM, startImport } from './upload.ts';

const IMPORT = '/admin/import';

const uploadForm = z.object({ slug: z.string().trim().default('') });
const applyForm = z.object({ choice: z.string().optional() });

const pathOf = (job: Job): string => `${IMPORT}/${job.id}`;

export function importRoutes(services: { jobs: Jobs; uploads: Uploads; importer: Importer }): Route[] {
  const { jobs, uploads } = services;
  const jobOf = (visit: Visit<User>): Job => jobs.get(visit.user, NO_PROBLEM, visit.param('id'));
  const show = (visit: Visit<User>, view: string, data: object): void =>
    visit.page(view, {
      title: visit.translator.t('job.import'),
      section: 'admin',
      script: 'authoring.js',
      ...data,
    });

  function showForm(visit: Visit<User>, values: object, refusal?: Refusal): void {
    const openJobs = jobs
      .list(visit.user, NO_PROBLEM)
      .filter(({ status }) => status === 'running' || status === 'ready');
    show(visit, 'packages/import', {
      path: IMPORT,
      form: { values, refusal },
      refusal,
      openJobs,
      limits: UPLOAD_LIMITS,
    });
  }

  function showJob(visit: Visit<User>, refusal?: Refusal): void {
    const job = jobOf(visit);
    const livePath =
      job.status === 'running' ? `${pathOf(job)}/live?lang=${visit.translator.language}` : undefined;
    show(visit, 'packages/job', { job, path: pathOf(job), livePath, refusal, groupNotes });
  }

  async function receive(visit: Visit<User>): Promise<void> {
    let upload: Upload | undefined;
    try {
      upload = await uploads.receive(visit, UPLOAD_LIMITS.packedMib, 1);
      const { slug } = visit.form(uploadForm);
      const job = startImport(services, visit.user, upload, slug || undefined);
      job.origin = { path: IMPORT, fields: { slug, file: upload.files[0]!.name } };
      visit.redirect(pathOf(job));
    } catch (error) {
      await upload?.remove();
      showForm(visit, visit.request.body ?? {}, asRefusal(error));
    }
  }

  return [
    get(IMPORT, 'teacher', (visit) => showForm(visit, visit.query(uploadForm))),
    post(IMPORT, 'teacher', receive),
    get(`${IMPORT}/:id`, 'teacher', (visit) => showJob(visit)),
    get(`${IMPORT}/:id/live`, 'teacher', (visit) => {
      const job = jobOf(visit);
      if (job.status === 'running') visit.livePart('jobs/progress', job.progress, false);
      else visit.redirect(pathOf(job));
    }),
    ...['apply', 'discard'].map((action) =>
      post(`${IMPORT}/:id/${action}`, 'teacher', (visit) => {
        const job = jobOf(visit);
        try {
          if (action === 'apply') jobs.apply(visit.user, job, visit.form(applyForm).choice);
          else jobs.discard(visit.user, job);
          visit.redirect(pathOf(job));
        } catch (error) {
          showJob(visit, asRefusal(error));
        }
      }),
    ),
  ];
}
