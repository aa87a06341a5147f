import {
  EXAMPLES_GROUP,
  MAX_GROUP_POINTS,
  MAX_TESTS,
  type PackagedTest,
  type TestGroup,
} from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { findMisplacedGroup, FULL_SCORE } from '../../scoring.ts';
import type { Reading } from '../reading.ts';
import { type Element, invalid, numberIn, PROBLEM_XML, select } from './xml.ts';

/** For the tests that are in no group. */
const UNGROUPED = 'tests';

interface ListedTest extends Pick<PackagedTest, 'isExample' | 'inputPath' | 'answerPath'> {
  number: string;
  points: number;
  /** Polygon's name for it, which a validator and a checker are told. */
  listedGroup?: string;
}

/** Whether the checker may give a test some of its points, and if so, whether as points or as a share. */
export type ScoredBy = 'points' | 'share' | undefined;

export type PolygonTest = PackagedTest & Pick<ListedTest, 'listedGroup'>;

const rounded = (points: number): number =>
  Math.round(numberIn('points', String(points), 0, MAX_GROUP_POINTS) * 100) / 100;
const totalOf = (tests: { points: number }[]): number => tests.reduce((sum, { points }) => sum + points, 0);

function listTests({ folder }: Reading, testset: Element): ListedTest[] {
  const listed = select(testset, 'tests/test');
  const count = Math.max(
    listed.length,
    numberIn('test-count', select(testset, 'test-count')[0]?.text ?? '0', 0),
  );
  if (count === 0) throw new ProblemError('no-tests', PROBLEM_XML);
  if (count > MAX_TESTS) throw new ProblemError('too-many-tests', PROBLEM_XML, String(MAX_TESTS));

  function fileOf(role: 'input' | 'answer', number: number): string {
    const pattern = select(testset, `${role}-path-pattern`)[0]?.text.trim() ?? '';
    const path = pattern.replace(/%(\d{0,2})d/, (_, width: string) =>
      String(number).padStart(Number(width), '0'),
    );
    if (path === pattern) throw invalid(`${role}-path-pattern: ${pattern}`);
    if (!folder.has(path)) throw new ProblemError('incomplete-package', path);
    return folder.take(path);
  }
  return Array.from({ length: count }, (_, index) => {
    const { sample, group, points = '0' } = listed[index]?.attributes ?? {};
    return {
      number: String(index + 1).padStart(Math.max(2, String(count).length), '0'),
      isExample: sample === 'true',
      inputPath: fileOf('input', index + 1),
      answerPath: fileOf('answer', index + 1),
      points: numberIn('points', points, 0, MAX_GROUP_POINTS),
      listedGroup: group || undefined,
    };
  });
}

function packaged({ number, ...test }: ListedTest, group?: string): PolygonTest {
  if (group !== undefined) return { ...test, name: `secret/${group}/${number}`, isExample: false, group };
  return { ...test, name: `${test.isExample ? 'sample' : 'secret'}/${number}` };
}

/** Examples earn nothing and belong to no subtask here, so a sample that counts in a group is in both places. */
function readGroups(
  reading: Reading,
  testset: Element,
  listed: ListedTest[],
  scoredBy: ScoredBy,
): { groups: TestGroup[]; tests: PolygonTest[] } {
  const declared = new Map(select(testset, 'groups/group').map((group) => [group.attributes.name, group]));
  const samples = listed.filter(({ isExample }) => isExample);
  const [groups, tests]: [TestGroup[], PolygonTest[]] = [[], samples.map((test) => packaged(test))];
  /** What a group became, for those that depend on it. It is undefined while its own dependencies are added. */
  const became = new Map<string | undefined, string[] | undefined>();

  function add(listedName: string | undefined): string[] {
    if (became.has(listedName)) {
      if (!became.get(listedName)) throw invalid(`dependency: ${listedName}`);
      return became.get(listedName)!;
    }
    became.set(listedName, undefined);
    const element = declared.get(listedName);
    const requires = [
      ...new Set(
        (element ? select(element, 'dependencies/dependency') : []).flatMap(({ attributes }) =>
          add(attributes.group ?? ''),
        ),
      ),
    ];
    const own = listed.filter(
      (test) => test.listedGroup === listedName && (listedName || !test.isExample || test.points > 0),
    );
    const isWhole = element?.attributes['points-policy'] === 'complete-group';
    const total = (isWhole && Number(element.attributes.points)) || totalOf(own);
    const name = listedName === EXAMPLES_GROUP ? 'examples' : (listedName ?? UNGROUPED);
    const isTheExamples =
      total === 0 && own.length === samples.length && own.every(({ isExample }) => isExample);
    const isSubtask = own.length > 0 && !isTheExamples;
    if (isWhole && scoredBy === 'points' && total > 0)
      reading.notes.add('omission', PROBLEM_XML, `complete-group ${name} + quitp`);
    if (isSubtask) {
      const members = own.map((test) => packaged(test, name));
      const isUneven = !isWhole && own.some(({ points }) => points !== own[0]!.points);
      const weights = Object.fromEntries(members.map((test, index) => [test.name, own[index]!.points]));
      const aggregation = isWhole ? (scoredBy === 'share' ? 'min' : 'pass-fail') : 'sum';
      groups.push({ name, points: rounded(total), aggregation, requires, ...(isUneven && { weights }) });
      tests.push(...members);
    }
    const names = isSubtask ? [name] : [...requires, ...(own.length > 0 ? [EXAMPLES_GROUP] : [])];
    became.set(listedName, names);
    return names;
  }

  for (const { listedGroup } of listed) add(listedGroup);
  const misplaced = findMisplacedGroup(groups);
  if (misplaced !== undefined) throw invalid(`group: ${misplaced}`);
  return { groups, tests };
}

export function hasPoints(testset: Element): boolean {
  return [...select(testset, 'tests/test'), ...select(testset, 'groups/group')].some(
    ({ attributes }) => attributes.points !== undefined && Number(attributes.points) !== 0,
  );
}

/** The tests share 100 points equally. Examples get none, unless there is nothing else. */
function sharePoints(
  reading: Reading,
  testset: Element,
  listed: ListedTest[],
): ReturnType<typeof readGroups> {
  const hasSecret = listed.some(({ isExample }) => !isExample);
  const counted = listed.map((test) => ({ ...test, points: test.isExample && hasSecret ? 0 : 1 }));
  const { groups, tests } = readGroups(reading, testset, counted, 'share');
  reading.notes.add('shared-points', String(FULL_SCORE));
  // Rounding the running total, and not each part, keeps the sum.
  const hundredthsUpTo = (end: number): number =>
    Math.round((totalOf(groups.slice(0, end)) * FULL_SCORE * 100) / totalOf(groups));
  return {
    groups: groups.map((group, index) => ({
      ...group,
      points: (hundredthsUpTo(index + 1) - hundredthsUpTo(index)) / 100,
    })),
    tests,
  };
}

export function readTests(
  reading: Reading,
  testset: Element,
  scoredBy: ScoredBy,
): { groups?: TestGroup[]; tests: PolygonTest[] } {
  const listed = listTests(reading, testset);
  if (hasPoints(testset)) return readGroups(reading, testset, listed, scoredBy);
  if (scoredBy === 'share') return sharePoints(reading, testset, listed);
  // A dialogue has no jury's answer that would say how many points are full.
  if (scoredBy) reading.notes.add('omission', PROBLEM_XML, 'points="0" + quitp');
  return {
    tests: listed
      .toSorted((first, second) => Number(second.isExample) - Number(first.isExample))
      .map((test) => packaged(test)),
  };
}
