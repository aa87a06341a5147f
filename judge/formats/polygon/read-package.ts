import type { PackagedTest, ProblemPackage } from '../../problem/model.ts';
import type { PackageFolder } from '../../problem/package-folder.ts';
import { fitLimits, outputLimitFor } from '../limits.ts';
import { Notes } from '../notes.ts';
import { noteStreams, noteUnusedFiles, type Reading } from '../reading.ts';
import { readComparison, readPrograms, scoredBy, withGroups } from './read-programs.ts';
import { hasPoints, type PolygonTest, readTests } from './read-tests.ts';
import { dialogueOf, readTexts, type ShownSample } from './read-texts.ts';
import { type Element, invalid, numberIn, PROBLEM_XML, readProblemXml, select } from './xml.ts';

function readTestset({ notes }: Reading, problem: Element): Element {
  const all = select(problem, 'judging/testset');
  const testset = all.find(({ attributes }) => attributes.name === 'tests') ?? all[0];
  if (!testset) throw invalid('<testset>');
  for (const { attributes } of all.filter((each) => each !== testset))
    notes.add(
      attributes.name === 'pretests' ? 'unused-setting' : 'omission',
      PROBLEM_XML,
      `testset ${attributes.name}`,
    );
  return testset;
}

function noteUnsupported(reading: Reading, problem: Element): void {
  const { notes } = reading;
  const judging = select(problem, 'judging')[0]!.attributes;
  if (Number(judging['run-count']) > 1)
    notes.add('omission', PROBLEM_XML, `run-count="${judging['run-count']}"`);
  noteStreams(reading, [judging['input-file'] ?? '', judging['output-file'] ?? '']);
  // A grader is compiled into each solution.
  for (const file of select(problem, 'files/resources/file')) {
    if (select(file, 'assets/asset').some(({ attributes }) => attributes.name === 'solution'))
      notes.add('omission', file.attributes.path ?? PROBLEM_XML, 'asset solution');
  }
  for (const { attributes } of select(problem, 'judging/testset/groups/group'))
    if (attributes['feedback-policy']) notes.add('unused-setting', PROBLEM_XML, 'feedback-policy');
}

/** The examples come first among the tests, in the order in which a statement shows them. */
function withShownSamples(
  { folder, notes }: Reading,
  tests: PolygonTest[],
  shown: ShownSample[],
  isInteractive: boolean,
): PackagedTest[] {
  const holds = (path: string, text: string): boolean =>
    folder.bytes(folder.relative(path)) < 2 * text.length + 1024 &&
    folder.text(folder.relative(path)).match(/\S+/g)?.join() === text.match(/\S+/g)?.join();
  return tests.map((test, index) => {
    const sample = test.isExample ? shown[index] : undefined;
    if (!sample) return test;
    const dialogueText = isInteractive ? dialogueOf(sample) : undefined;
    const isShown = isInteractive
      ? dialogueText
      : holds(test.inputPath, sample.input) && holds(test.answerPath!, sample.output);
    if (!isShown) notes.add('shown-example', test.name);
    return { ...test, dialogueText };
  });
}

export function readPolygonPackage(folder: PackageFolder, folderName: string): ProblemPackage {
  const reading = { folder, notes: new Notes() };
  const { notes } = reading;
  const problem = readProblemXml(folder);
  const testset = readTestset(reading, problem);
  noteUnsupported(reading, problem);
  const comparison = readComparison(reading, problem, hasPoints(testset));
  const { tests, groups } = readTests(reading, testset, scoredBy(comparison));
  const testsetName = testset.attributes.name || 'tests';
  const limitOf = (name: string): number => numberIn(name, select(testset, name)[0]?.text, 1);
  const { limits, raisedFromMemoryMib } = fitLimits(notes, PROBLEM_XML, {
    timeLimitMs: Math.round(limitOf('time-limit')),
    memoryLimitMib: Math.ceil(limitOf('memory-limit') / 2 ** 20),
    outputLimitMib: outputLimitFor(tests),
  });
  const { authors, samples, ...texts } = readTexts(reading, problem);
  const packagedTests = withShownSamples(reading, tests, samples, comparison.mode === 'interactor');
  const programs = readPrograms(reading, problem, tests, testsetName);
  noteUnusedFiles(reading);
  return {
    slug: problem.attributes['short-name'] || folderName,
    fingerprint: folder.fingerprint(),
    ...texts,
    credit: { authors, sources: [] },
    keywords: select(problem, 'tags/tag').flatMap(({ attributes }) => attributes.value ?? []),
    isGolf: false,
    starters: {},
    feedback: 'first-failure',
    rules: {
      limits,
      comparison: withGroups(comparison, tests, testsetName),
      groups,
      omissions: notes.omissions,
    },
    raisedFromMemoryMib,
    ...programs,
    generators: {},
    packagedTests,
    generatorRuns: [],
    origin: { format: 'polygon', id: problem.attributes.url, notes: notes.all },
  };
}
