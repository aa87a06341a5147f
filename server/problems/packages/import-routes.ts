import { z } from 'zod';
import { UPLOAD_LIMITS } from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { Upload, Uploads } from '../../platform/http/uploads.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { asRefusal, type Refusal } from '../../platform/refusal.ts';
import type { Importer } from './importer.ts';
import { groupNotes } from './notes.ts';
import { NO_PROBLEM, startImport } from './upload.ts';

const IMPORT = '/admin/import';

const uploadForm = z.object({ slug: z.string().trim().default('') });
const applyForm = z.object({ choice: z.string().optional() });

const pathOf = (job: Job): string => `${IMPORT}/${job.id}`;

export function importRoutes(services: { jobs: Jobs; uploads: Uploads; importer: Importer }): Route[] {
  const { jobs, uploads } = services;
  const jobOf = (context: RequestContext<User>): Job =>
    jobs.get(context.user, NO_PROBLEM, context.param('id'));
  const show = (context: RequestContext<User>, view: string, data: object): void =>
    context.page(view, {
      title: context.translator.t('job.import'),
      section: 'admin',
      script: 'authoring.js',
      ...data,
    });

  function showForm(context: RequestContext<User>, values: object, refusal?: Refusal): void {
    const openJobs = jobs
      .list(context.user, NO_PROBLEM)
      .filter(({ status }) => status === 'running' || status === 'ready');
    show(context, 'problems/packages/import', {
      path: IMPORT,
      form: { values, refusal },
      refusal,
      openJobs,
      limits: UPLOAD_LIMITS,
    });
  }

  function showJob(context: RequestContext<User>, refusal?: Refusal): void {
    const job = jobOf(context);
    const livePath =
      job.status === 'running' ? `${pathOf(job)}/live?lang=${context.translator.locale}` : undefined;
    show(context, 'problems/packages/job', { job, path: pathOf(job), livePath, refusal, groupNotes });
  }

  async function receive(context: RequestContext<User>): Promise<void> {
    let upload: Upload | undefined;
    try {
      upload = await uploads.receive(context, UPLOAD_LIMITS.packedMib, 1);
      const { slug } = context.form(uploadForm);
      const job = startImport(services, context.user, upload, slug || undefined);
      job.origin = { path: IMPORT, fields: { slug, file: upload.files[0]!.name } };
      context.redirect(pathOf(job));
    } catch (error) {
      await upload?.remove();
      showForm(context, context.request.body ?? {}, asRefusal(error));
    }
  }

  return [
    get(IMPORT, 'teacher', (context) => showForm(context, context.query(uploadForm))),
    post(IMPORT, 'teacher', receive),
    get(`${IMPORT}/:id`, 'teacher', (context) => showJob(context)),
    get(`${IMPORT}/:id/live`, 'teacher', (context) => {
      const job = jobOf(context);
      if (job.status === 'running') context.livePart('jobs/progress', job.progress, false);
      else context.redirect(pathOf(job));
    }),
    ...['apply', 'discard'].map((action) =>
      post(`${IMPORT}/:id/${action}`, 'teacher', (context) => {
        const job = jobOf(context);
        try {
          if (action === 'apply') jobs.apply(context.user, job, context.form(applyForm).choice);
          else jobs.discard(context.user, job);
          context.redirect(pathOf(job));
        } catch (error) {
          showJob(context, asRefusal(error));
        }
      }),
    ),
  ];
}
