import { type Export, exportProblem } from '../../../judge/index.ts';
import type { Problem } from '../catalog/problem.ts';
import type { Uses } from '../wiring.ts';

export type ExporterParts = Uses<'problems' | 'testSets' | 'images' | 'files'>;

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
