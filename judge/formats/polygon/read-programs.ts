import { basename } from 'node:path/posix';
import { STANDARD_CHECKER_NAMES } from '../../compare/standard-checkers.ts';
import { isNative, type ToolSource } from '../../native/source.ts';
import { packArguments } from '../../problem/arguments.ts';
import {
  type Comparison,
  type KnownSolution,
  type ProblemTools,
  SOLUTION_FOLDERS,
} from '../../problem/model.ts';
import { readProgramFile } from '../programs.ts';
import type { Reading } from '../reading.ts';
import type { PolygonTest } from './read-tests.ts';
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
  return source && isNative(source) ? { ...source, convention } : undefined;
}

export function readComparison(reading: Reading, problem: Element): Comparison {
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
  if (interactor && 'checker' in interactor)
    return { ...interactor, ...(checker && { afterwards: checker }) };
  return checker ?? { mode: 'testlib', standard: 'wcmp' };
}

export function givesPoints(comparison: Comparison | undefined): boolean {
  if (!comparison || !('checker' in comparison)) return false;
  return (
    /\b(quitp|quitpi)\s*\(|\b_points\b/.test(comparison.checker.text) || givesPoints(comparison.afterwards)
  );
}

export function readPrograms(
  reading: Reading,
  problem: Element,
  tests: PolygonTest[],
): { tools: ProblemTools; knownSolutions: KnownSolution[] } {
  const { folder, notes } = reading;
  const args = packArguments(
    tests.map(({ name, listedGroup }) => [
      name,
      ['--testset', 'tests', ...(listedGroup ? ['--group', listedGroup] : [])],
    ]),
  );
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
