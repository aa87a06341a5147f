import { fingerprintPackage, ProblemError, type ProblemFault, readPackage } from '../../../judge/index.ts';
import type { Uses } from '../wiring.ts';
import type { Problem } from './problem.ts';

export interface BundledProblem {
  slug: string;
  directory: string;
}

export interface BrokenPackage {
  slug: string;
  fault: ProblemFault;
}

export type LoadReport = { kind: 'building'; slug: string } | ({ kind: 'broken' } & BrokenPackage);

/** Brings the database up to date with the packages that ship with Hakam. */
export class BundledProblems {
  /** An earlier version of such a problem stays in use. */
  readonly broken: BrokenPackage[] = [];
  readonly #turns = new Map<string, Promise<void>>();
  readonly #abort = new AbortController();

  constructor(private readonly use: Uses<'database' | 'problems' | 'packageSaver'>) {}

  /** Works through the packages in order. It rejects only for a failure that is not a package's own. */
  async load(packages: BundledProblem[], report: (event: LoadReport) => void): Promise<void> {
    let turn = Promise.resolve();
    for (const bundled of packages) {
      turn = turn.then(() => this.#loadOrReport(bundled, report));
      this.#turns.set(
        bundled.slug,
        turn.catch(() => {}),
      );
    }
    await turn.finally(() => this.#turns.clear());
  }

  /** Resolves when that problem has had its turn, or with no slug when all have. */
  async loaded(slug?: string): Promise<void> {
    await (slug === undefined ? Promise.all(this.#turns.values()) : this.#turns.get(slug));
  }

  /** What is not built yet waits for the next start. */
  async stop(): Promise<void> {
    this.#abort.abort();
    await this.loaded();
  }

  async #loadOrReport(bundled: BundledProblem, report: (event: LoadReport) => void): Promise<void> {
    try {
      if (!this.#abort.signal.aborted) await this.#loadOne(bundled, report);
    } catch (error) {
      if (this.#abort.signal.aborted) return;
      if (!(error instanceof ProblemError)) throw error;
      const broken = { slug: bundled.slug, fault: error.fault };
      this.broken.push(broken);
      report({ kind: 'broken', ...broken });
    }
  }

  async #loadOne({ slug, directory }: BundledProblem, report: (event: LoadReport) => void): Promise<void> {
    const { database, problems, packageSaver } = this.use;
    const belongsToAdmins = (stored?: Problem): boolean =>
      stored !== undefined && (stored.isDeleted || stored.bundledFingerprint === null);
    const stored = problems.find(slug);
    if (belongsToAdmins(stored) || stored?.bundledFingerprint === fingerprintPackage(directory)) return;

    const bundled = await readPackage(directory);
    report({ kind: 'building', slug });
    const built = await packageSaver.build(bundled, { owner: 'bundled', signal: this.#abort.signal });
    await database.whenWritable();
    database.transaction(() => {
      if (belongsToAdmins(problems.find(slug))) return;
      problems.setBundledFingerprint(packageSaver.save(built, 'published'), bundled.fingerprint);
    });
  }
}
