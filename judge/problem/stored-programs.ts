import type { FileStore } from '../file-store.ts';
import type { Comparison, ProblemPackage } from './model.ts';
import type { ToolSource } from '../languages/source.ts';

type Programs = Pick<ProblemPackage, 'tools' | 'knownSolutions'> & { comparison: Comparison };

function checkersOf(comparison: Comparison | undefined): ToolSource[] {
  return comparison && 'checker' in comparison
    ? [comparison.checker, ...checkersOf(comparison.afterwards)]
    : [];
}

/** A copy in which programs' other files are in the store. `testlib.h` is too large for every version to repeat. */
export async function withFilesStored(files: FileStore, programs: Programs): Promise<Programs> {
  const { comparison, tools, knownSolutions } = structuredClone(programs);
  const sources = [
    checkersOf(comparison),
    tools.reference ?? [],
    tools.validators,
    knownSolutions.map(({ source }) => source),
  ];
  for (const { files: others = {} } of sources.flat()) {
    for (const [name, content] of Object.entries(others))
      if (typeof content === 'string') others[name] = await files.put(content);
  }
  return { comparison, tools, knownSolutions };
}
