import { basename } from 'node:path/posix';
import { featuresOf } from '../../languages/index.ts';
import { STANDARD_CHECKER_NAMES } from '../../compare/standard-checkers.ts';
import { type ToolSource } from '../../languages/source.ts';
import { type Arguments, packArguments } from '../../problem/arguments.ts';
import {
  type Comparison,
  type KnownSolution,
  type ProblemTools,
  SOLUTION_FOLDERS,
} from '../../problem/model.ts';
import { readProgramFile } from '../programs.ts';
import type { Reading } from '../reading.ts';
import type { PolygonTest, ScoredBy } from './read-tests.ts';
import { type Element, PROBLEM_XML, select } from './xml.ts';

const EXPECTATIONS = new Map<string | undefined, KnownSolution['verdict']>([
  ['main', 'AC'],
  ['accepted', 'AC'],
  ['wrong-answer', 'WA'],
  ['presentation-error', 'WA'],
  ['time-limit-exceeded', 'TLE'],
  ['memory-limit-exceeded', 'RTE'],
  ['rejected', 'rejected'],
  ['time-limit-exceeded-or-memory-limit-exceeded', 'rejected'],
]);

const pathOf = (element: Element): string => select(element, 'source')[0]?.attributes.path ?? '';

function programOf({ folder }: Reading, element: Element): ToolSource | undefined {
  return readProgramFile(folder, pathOf(element), ['files']);
}

/** Undefined for a program that cannot be run here. One in JavaScript could not be, as it lacks testlib's ways. */
function testlibProgram(
  reading: Reading,
  element: Element,
  convention: ToolSource['convention'],
): ToolSource | undefined {
  const source = programOf(reading, element);
  return source && featuresOf(source).severalFiles ? { ...source, convention } : undefined;
}

const GIVES_POINTS = /\b(quitp|quitpi)\s*\(|\b_points\b/;

export function readComparison(reading: Reading, problem: Element, hasPoints: boolean): Comparison {
  const { notes } = reading;
  const isPercent =
    select(problem, 'judging')[0]?.attributes['treat-points-from-checker-as-percent'] === 'true';

  function read(mode: 'checker' | 'interactor'): Comparison | undefined {
    const [element] = select(problem, `assets/${mode}`);
    if (!element) return undefined;
    const standard = STANDARD_CHECKER_NAMES.find((name) => element.attributes.name === `std::${name}.cpp`);
    if (standard) return { mode: 'testlib', standard };
    const checker = testlibProgram(reading, element, isPercent ? 'testlib-percent' : 'testlib');
    notes.add(checker ? mode : 'omission', pathOf(element), checker ? '' : '≠ C++, Python');
    if (checker && /\b_pc\s*\(/.test(checker.text)) notes.add('omission', pathOf(element), '_pc()');
    return checker && { mode, checker };
  }

  if (select(problem, 'assets/checker').length === 0) notes.add('omission', PROBLEM_XML, '<checker>');
  const [checker, interactor] = [read('checker'), read('interactor')];
  for (const scorer of select(problem, 'assets/scorer'))
    notes.add('omission', pathOf(scorer) || PROBLEM_XML, '<scorer>');
  if (interactor && 'checker' in interactor)
    return { ...interactor, ...(checker && { afterwards: checker }) };
  if (checker && 'checker' in checker && !hasPoints && scoredBy(checker) === 'points')
    return { ...checker, checker: { ...checker.checker, convention: 'testlib-relative' } };
  return checker ?? { mode: 'testlib', standard: 'wcmp' };
}

/** A program's own files, without the library, which mentions all that it offers. */
function ownTextOf(source: ToolSource): string {
  const others = Object.entries(source.files ?? {});
  return [
    source.text,
    ...others.flatMap(([name, text]) => (/testlib/.test(name) ? [] : [text as string])),
  ].join('\n');
}

export function scoredBy(comparison: Comparison | undefined): ScoredBy {
  if (!comparison || !('checker' in comparison)) return undefined;
  const { checker, afterwards } = comparison;
  if (!GIVES_POINTS.test(ownTextOf(checker))) return scoredBy(afterwards);
  return checker.convention === 'testlib' ? 'points' : 'share';
}

function groupArguments(tests: PolygonTest[], testset: string): Arguments {
  return packArguments(
    tests.map(({ name, listedGroup }) => [
      name,
      ['--testset', testset, ...(listedGroup ? ['--group', listedGroup] : [])],
    ]),
  );
}

/**
 * Only a program that asks for its group is told. An older testlib refuses the arguments in a checker, and every
 * testlib does in an interactor.
 */
export function withGroups(comparison: Comparison, tests: PolygonTest[], testset: string): Comparison {
  if (!('checker' in comparison)) return comparison;
  const { mode, checker, afterwards } = comparison;
  const text = ownTextOf(checker);
  const asks =
    /["']--(group|testset)\b/.test(text) ||
    (mode === 'checker' && /\b(checker\s*\.\s*(group|testset)|getGroup|getTestset)\s*\(/.test(text));
  return {
    mode,
    checker: asks ? { ...checker, ...groupArguments(tests, testset) } : checker,
    ...(afterwards && { afterwards: withGroups(afterwards, tests, testset) }),
  };
}

export function readPrograms(
  reading: Reading,
  problem: Element,
  tests: PolygonTest[],
  testset: string,
): { tools: ProblemTools; knownSolutions: KnownSolution[] } {
  const { folder, notes } = reading;
  const args = groupArguments(tests, testset);
  const listed = (path: string): Element[] =>
    select(problem, path).filter((element) => folder.has(pathOf(element)));
  const validators = listed('assets/validators/validator').flatMap((element) => {
    const source = testlibProgram(reading, element, 'testlib');
    notes.add(source ? 'validator' : 'other-language', pathOf(element));
    return source ? [{ ...source, ...args }] : [];
  });
  let reference: ToolSource | undefined;
  const knownSolutions = listed('assets/solutions/solution').flatMap((element) => {
    const verdict = EXPECTATIONS.get(element.attributes.tag);
    const source = verdict && programOf(reading, element);
    if (verdict && !source) notes.add('other-language', pathOf(element));
    if (element.attributes.tag === 'main') reference = source;
    return source
      ? [{ path: `${SOLUTION_FOLDERS[verdict]}/${basename(pathOf(element))}`, source, verdict }]
      : [];
  });
  return { tools: { reference, validators }, knownSolutions };
}
