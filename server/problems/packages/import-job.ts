import { mkdir } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import { z } from 'zod';
import {
  type BuildOptions,
  extractZip,
  type ProblemPackage,
  readPackageApart,
  unpackInnerZip,
} from '../../../judge/index.ts';
import { authorize } from '../../access/index.ts';
import { type Findings, having, type Job, type JobKind, type Jobs } from '../../jobs/index.ts';
import type { Phrase, Upload, User } from '../../platform/index.ts';
import { checkSlug } from '../authoring/lifecycle.ts';
import type { Uses } from '../wiring.ts';
import { type Prepared, wouldSpoil } from './importer.ts';

/** An import's job belongs to no problem, as there may be none yet. */
export const IMPORTS_SUBJECT = 'imports';

/** An empty slug leaves the choice to the importer. */
const inputShape = z.object({ fileName: z.string(), slug: z.string() });

/** The folder takes the zip's name, which a package with no name of its own goes by. */
async function unpack({ scratch, files: [zip] }: Upload, options: BuildOptions): Promise<ProblemPackage> {
  const { name, path } = zip!;
  const root = join(
    scratch,
    win32
      .parse(name)
      .name.replace(/[^\w ()-]/g, '-')
      .slice(0, 100) || '-',
  );
  await mkdir(root, { recursive: true });
  await extractZip(path, root, { ...options, name });
  await unpackInnerZip(root, options);
  return readPackageApart(root, options.signal);
}

function labelOf({ slug, built, report, existing }: Prepared): Phrase {
  if (!existing) return ['import.keep-draft'];
  const counts = { count: built.content.tests.length, removed: existing.testCount ?? 0 };
  return report ? ['import.replace', { slug }] : ['test-upload.replace-all', counts];
}

function findingsOf(prepared: Prepared): Findings {
  const { slug, built, verification, report, existing } = prepared;
  const choices: Findings['choices'] = [{ label: labelOf(prepared) }];
  if (!existing && !verification.hasErrors) choices.unshift({ label: ['import.publish'], value: 'publish' });
  return {
    problem: { slug, names: built.packaged.names },
    report,
    leftOut: built.packaged.leftOut,
    verification,
    isNew: !existing,
    isRefused: wouldSpoil(prepared, existing),
    timeLimitMs: built.content.rules.limits.timeLimitMs,
    testNames: built.content.tests.map(({ name }) => name),
    choices,
  };
}

/** Builds and verifies an uploaded package, and ends in a preview. */
export class ImportJob {
  readonly kind: JobKind<z.output<typeof inputShape>, Prepared>;
  readonly #jobs: Jobs;

  constructor({ jobs, importer }: Uses<'jobs' | 'importer'>) {
    this.#jobs = jobs;
    this.kind = jobs.define({
      kind: 'import',
      input: inputShape,
      result: having<Prepared>('slug', 'built', 'verification'),
      authorize: (actor) => authorize(actor, 'site.teach'),
      run: async ({ slug }, { upload, enter, owner }) =>
        importer.prepare(await unpack(await upload(), enter('unpacking')), slug || undefined, enter, owner),
      next: (prepared) => (wouldSpoil(prepared, prepared.existing) ? 'done' : 'review'),
      apply: (actor, { result }, choice) => void importer.store(actor, result, choice !== 'publish'),
      show: (_, { result }) => findingsOf(result),
    });
  }

  /** The job removes the upload, unless this throws. */
  start(actor: User, upload: Upload, slug: string): Job {
    if (slug) checkSlug(slug);
    return this.#jobs.start(
      this.kind,
      actor,
      IMPORTS_SUBJECT,
      { fileName: upload.files[0]!.name, slug },
      upload,
    );
  }
}
