import { DEFAULT_LIMITS, type ProblemPackage } from '../problem/model.ts';
import type { PackageFolder } from '../problem/package-folder.ts';

/** A problem with nothing in it, for a format that holds little besides tests. */
export function barePackage(folder: PackageFolder, slug: string): ProblemPackage {
  return {
    slug,
    fingerprint: folder.fingerprint(),
    names: {},
    statements: {},
    editorials: {},
    images: {},
    credit: { authors: [], sources: [] },
    keywords: [],
    isGolf: false,
    starters: {},
    feedback: 'first-failure',
    rules: { limits: DEFAULT_LIMITS, comparison: { mode: 'lines' } },
    tools: { validators: [] },
    generators: {},
    packagedTests: [],
    generatorRuns: [],
    knownSolutions: [],
  };
}
