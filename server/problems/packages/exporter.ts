import { type Export, exportProblem, type FileStore } from '../../../judge/index.ts';
import type { ImageStore } from '../catalog/image-store.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { Problem } from '../catalog/problem.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';

export interface ExporterParts {
  problems: ProblemStore;
  testSets: TestSetStore;
  images: ImageStore;
  files: FileStore;
}

/** Its latest version. Throws a `ProblemError`. */
export function exportStored(
  { problems, testSets, images, files }: ExporterParts,
  problem: Problem,
): Promise<Export> {
  const { id, testSetId, difficulty, pathStep } = problem;
  const { rules, tools, tests } = testSets.content(testSetId);
  const exported = {
    ...problem,
    ...problems.materials(id),
    difficulty: difficulty ?? undefined,
    pathStep: pathStep ?? undefined,
    statements: problems.texts(id, 'statement'),
    editorials: problems.texts(id, 'editorial'),
    starters: problems.texts(id, 'starter'),
    images: Object.fromEntries(images.list(id).map((image) => [image.name, files.path(image)])),
    packageId: problems.packageId(id),
    tools,
    testSet: { ...rules, tests },
  };
  return exportProblem(exported, files);
}
