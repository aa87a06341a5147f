import {
  EXAMPLES_GROUP,
  MAX_GROUP_POINTS,
  MAX_TESTS,
  type PackagedTest,
  type TestGroup,
} from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { findMisplacedGroup } from '../../scoring.ts';
import type { Reading } from '../reading.ts';
import { type Element, invalid, numberIn, PROBLEM_XML, select } from './xml.ts';

/** For the tests that are in no group. */
const UNGROUPED = 'tests';

interface ListedTest extends Pick<PackagedTest, 'isExample' | 'inputPath' | 'answerPath'> {
  number: string;
  points: number;
  /** Polygon's name for it, which a validator is told. */
  listedGroup?: string;
}

export type PolygonTest = PackagedTest & Pick<ListedTest, 'listedGroup'>;

const rounded = (points: number): number =>
  Math.round(numberIn('points', String(points), 0, MAX_GROUP_POINTS) * 100) / 100;
const totalOf = (tests: ListedTest[]): number => tests.reduce((sum, { points }) => sum + points, 0);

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

/** A subtask's tests are worth the same, so a group whose tests are not becomes one subtask for each value. */
function splitByPoints(name: string, tests: ListedTest[]): [name: string, tests: ListedTest[]][] {
  const values = [...new Set(tests.map(({ points }) => points))];
  return values.map((value, index) => [
    values.length > 1 ? `${name}.${index + 1}` : name,
    tests.filter(({ points }) => points === value),
  ]);
}

/** Examples earn nothing and belong to no subtask here, so a sample that counts in a group is in both places. */
function readGroups(
  reading: Reading,
  testset: Element,
  listed: ListedTest[],
  givesPoints: boolean,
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
    const parts =
      own.length === 0 || isTheExamples ? [] : isWhole ? [[name, own] as const] : splitByPoints(name, own);
    if (parts.length > 1) reading.notes.add('split-group', name, parts.map(([part]) => part).join(', '));
    if (isWhole && givesPoints && total > 0)
      reading.notes.add('omission', PROBLEM_XML, `complete-group ${name} + quitp`);
    for (const [part, members] of parts) {
      groups.push({
        name: part,
        points: rounded(isWhole ? total : totalOf(members)),
        aggregation: isWhole ? 'pass-fail' : 'sum',
        requires,
      });
      tests.push(...members.map((test) => packaged(test, part)));
    }
    const names =
      parts.length > 0
        ? parts.map(([part]) => part)
        : [...requires, ...(own.length > 0 ? [EXAMPLES_GROUP] : [])];
    became.set(listedName, names);
    return names;
  }

  for (const { listedGroup } of listed) add(listedGroup);
  const misplaced = findMisplacedGroup(groups);
  if (misplaced !== undefined) throw invalid(`group: ${misplaced}`);
  return { groups, tests };
}

/** `givesPoints` is whether the checker may give a test some of its points. */
export function readTests(
  reading: Reading,
  testset: Element,
  givesPoints: boolean,
): { groups?: TestGroup[]; tests: PolygonTest[] } {
  const listed = listTests(reading, testset);
  if (
    totalOf(listed) > 0 ||
    select(testset, 'groups/group').some(({ attributes }) => Number(attributes.points) > 0)
  )
    return readGroups(reading, testset, listed, givesPoints);
  // Nothing then says how many points a full answer is.
  if (givesPoints) reading.notes.add('omission', PROBLEM_XML, 'points="0" + quitp');
  return {
    tests: listed
      .toSorted((first, second) => Number(second.isExample) - Number(first.isExample))
      .map((test) => packaged(test)),
  };
}
