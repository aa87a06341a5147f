import { readFile } from 'node:fs/promises';
import {
  type BuildOptions,
  buildPackage,
  type ProblemPackage,
  withFilesStored,
} from '../../../judge/index.ts';
import type { Uses } from '../wiring.ts';
import type { Image } from './image-store.ts';
import type { ProblemState, TestSetContent } from './problem.ts';

/** A package whose files are all in the file store. */
export interface BuiltPackage {
  packaged: ProblemPackage;
  content: TestSetContent;
  images: Image[];
}

/** Turns a package into a stored problem. */
export class PackageSaver {
  constructor(private readonly use: Uses<'problems' | 'testSets' | 'images' | 'files' | 'judge'>) {}

  async build(read: ProblemPackage, options?: BuildOptions): Promise<BuiltPackage> {
    const { problem, testSet } = await buildPackage(this.use.judge, read, options);
    const { tests, ...rules } = testSet;
    const { tools, knownSolutions } = problem;
    const { comparison, ...programs } = await withFilesStored(this.use.files, {
      comparison: rules.comparison,
      tools,
      knownSolutions,
    });
    const packaged = { ...problem, ...programs };
    const images: Image[] = [];
    for (const [name, path] of Object.entries(packaged.images)) {
      images.push({ name, ...(await this.use.files.put(await readFile(path))) });
    }
    return { packaged, content: { rules: { ...rules, comparison }, tools: packaged.tools, tests }, images };
  }

  /** Returns the problem's id. One that exists is overwritten and keeps its state. Call it in a transaction. */
  save({ packaged, content, images: pictures }: BuiltPackage, stateIfNew: ProblemState): number {
    const { problems, testSets, images } = this.use;
    const stored = problems.find(packaged.slug);
    const id = stored?.id ?? problems.add(packaged.slug, stateIfNew);
    problems.savePackage(id, packaged);
    for (const picture of pictures) images.save(id, picture);
    // Mending a word of the statement should not mark every result as out of date.
    if (!stored || !testSets.holds(stored.testSetId, content)) testSets.publish(id, content, null);
    return id;
  }
}
