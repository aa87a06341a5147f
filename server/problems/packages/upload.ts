import { mkdir } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import {
  type BuildOptions,
  extractZip,
  type ProblemPackage,
  readPackageApart,
} from '../../../judge/index.ts';
import { requireTeacher, type User } from '../../platform/user.ts';
import { checkSlug } from '../authoring/lifecycle.ts';
import type { Upload } from '../../platform/http/uploads.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { type Importer, wouldSpoil } from './importer.ts';

/** An import's job belongs to no problem, as there may be none yet. */
export const NO_PROBLEM = 0;

/** The folder takes the zip's name, which a package with no name of its own goes by. */
async function unpack({ directory, files: [zip] }: Upload, options: BuildOptions): Promise<ProblemPackage> {
  const { name, path } = zip!;
  const root = join(
    directory,
    'unpacked',
    win32
      .parse(name)
      .name.replace(/[^\w ()-]/g, '-')
      .slice(0, 100) || '-',
  );
  await mkdir(root, { recursive: true });
  await extractZip(path, root, { ...options, name });
  return readPackageApart(root, options.signal);
}

/** The job removes the upload, unless this throws. */
export function startImport(
  { jobs, importer }: { jobs: Jobs; importer: Importer },
  actor: User,
  upload: Upload,
  slug: string | undefined,
): Job {
  requireTeacher(actor);
  if (slug) checkSlug(slug);
  return jobs.start(actor, NO_PROBLEM, 'import', async (enter) => {
    try {
      const prepared = await importer.prepare(await unpack(upload, enter('unpacking')), slug, enter, actor);
      const {
        built: { packaged, content },
        verification,
        report,
        existing,
      } = prepared;
      const isRefused = wouldSpoil(prepared, existing);
      return {
        findings: {
          problem: { slug: prepared.slug, names: packaged.names },
          report,
          leftOut: packaged.leftOut,
          verification,
          isNew: !existing,
          isRefused,
          timeLimitMs: content.rules.limits.timeLimitMs,
          testNames: content.tests.map(({ name }) => name),
        },
        apply: isRefused
          ? undefined
          : (applier, choice) => void importer.store(applier, prepared, choice !== 'publish'),
      };
    } finally {
      await upload.remove();
    }
  });
}
