import { identityOf } from '../problem/build.ts';
import type { TestCase, TestSet, Translations } from '../problem/model.ts';
import { findMisplacedGroup, stagesOf } from '../scoring.ts';
import { errorOf, type ProblemFinding, type VerifiedProblem, warningOf } from './verification.ts';

function inspectTexts(
  { names, statements, editorials }: VerifiedProblem,
  languages: readonly string[],
): ProblemFinding[] {
  const isEmpty = (texts: Translations): boolean => Object.values(texts).every((text) => text.trim() === '');
  const gaps = (kind: ProblemFinding['kind'], texts: Translations): ProblemFinding[] =>
    isEmpty(texts)
      ? []
      : languages.filter((code) => !texts[code]?.trim()).map((code) => warningOf(kind, code));
  return [
    ...(isEmpty(names) ? [errorOf('no-name')] : []),
    ...(isEmpty(statements) ? [errorOf('no-statement')] : []),
    ...gaps('untranslated-name', names),
    ...gaps('untranslated-statement', statements),
    ...gaps('untranslated-editorial', editorials),
  ];
}

function inspectGroups(testSet: TestSet): ProblemFinding[] {
  if (!testSet.groups?.length) return [];
  const misplaced = findMisplacedGroup(testSet.groups);
  return [
    ...(misplaced === undefined ? [] : [errorOf('misplaced-group', misplaced)]),
    ...stagesOf(testSet).flatMap(({ group, tests }) => {
      // The examples, where they earn points, stay outside their subtask.
      if (group)
        return tests.length === 0 && group.folder !== 'sample' ? [errorOf('empty-group', group.name)] : [];
      return tests.filter(({ isExample }) => !isExample).map(({ name }) => errorOf('ungrouped-test', name));
    }),
  ];
}

/** For each test that repeats an earlier one of its group, the name of the first. */
export function findDuplicates(tests: Pick<TestCase, 'name' | 'group' | 'input'>[]): Map<string, string> {
  const firstNames = new Map<string, string>();
  const duplicates = new Map<string, string>();
  for (const test of tests) {
    const first = firstNames.get(identityOf(test));
    if (first === undefined) firstNames.set(identityOf(test), test.name);
    else duplicates.set(test.name, first);
  }
  return duplicates;
}

/** All that can be told without running anything. */
export function inspect(problem: VerifiedProblem, languages: readonly string[]): ProblemFinding[] {
  const { testSet, tools } = problem;
  const { tests } = testSet;
  return [
    ...(testSet.omissions ?? []).map(({ subject, detail }) => errorOf('unsupported', subject, detail)),
    ...inspectTexts(problem, languages),
    ...inspectGroups(testSet),
    ...(testSet.comparison.mode === 'interactor' ? tests : [])
      .filter(({ isExample, dialogue }) => isExample && !dialogue)
      .map(({ name }) => errorOf('no-dialogue', name)),
    ...(tests.length === 0 ? [errorOf('no-tests')] : []),
    ...(tests.length > 0 && !tests.some(({ isExample }) => isExample) ? [warningOf('no-examples')] : []),
    ...(tools.validators.length === 0 ? [warningOf('no-validator')] : []),
    ...(tools.reference ? [] : [warningOf('no-reference')]),
    ...Array.from(findDuplicates(tests), ([name, first]) => warningOf('duplicate-input', name, first)),
  ];
}
