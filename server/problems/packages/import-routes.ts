import { z } from 'zod';
import { UPLOAD_LIMITS } from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { Uploads } from '../../platform/http/uploads.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { isOpen } from '../../jobs/job.ts';
import { jobPageRoutes } from '../../jobs/routes.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { asRefusal, type Refusal } from '../../platform/refusal.ts';
import { groupNotes } from './notes.ts';
import { type ImportJob, IMPORTS_SUBJECT } from './import-job.ts';

const IMPORT = '/admin/import';

const uploadForm = z.object({ slug: z.string().trim().default('') });

interface Dependencies {
  jobs: Jobs;
  uploads: Uploads;
  importJob: ImportJob;
}

export function importRoutes({ jobs, uploads, importJob }: Dependencies): Route[] {
  const show = (context: RequestContext<User>, view: string, data: object): void =>
    context.page(view, {
      title: context.translator.t('job.import'),
      section: 'admin',
      script: 'authoring.js',
      ...data,
    });

  function showForm(context: RequestContext<User>, values: object, refusal?: Refusal): void {
    const openJobs = jobs
      .list(context.user, IMPORTS_SUBJECT)
      .filter(isOpen)
      .map((job) => ({ ...job, ...importJob.kind.input(job) }));
    show(context, 'problems/packages/import', {
      path: IMPORT,
      form: { values, refusal },
      refusal,
      openJobs,
      limits: UPLOAD_LIMITS,
    });
  }

  async function receive(context: RequestContext<User>): Promise<void> {
    try {
      const job = await uploads.handOver(context, UPLOAD_LIMITS.packedMib, 1, (upload) =>
        importJob.start(context.user, upload, context.form(uploadForm).slug),
      );
      context.redirect(`${IMPORT}/${job.id}`);
    } catch (error) {
      showForm(context, context.request.body ?? {}, asRefusal(error));
    }
  }

  return [
    get(IMPORT, 'teacher', (context) => showForm(context, context.query(uploadForm))),
    post(IMPORT, 'teacher', receive),
    ...jobPageRoutes(
      jobs,
      { path: `${IMPORT}/:job`, access: 'teacher', subjectOf: () => IMPORTS_SUBJECT },
      (context, data) => {
        const { fileName, slug } = importJob.kind.input(data.job);
        const formPath = withQuery(IMPORT, { slug: slug || undefined });
        show(context, 'jobs/job', { ...data, isWholePage: true, fileName, formPath, groupNotes });
      },
    ),
  ];
}
