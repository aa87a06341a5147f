// A package may score its subtasks in ways that the form has no fields for. An edit must not drop them unasked.
import { isDeepStrictEqual } from 'node:util';
import type { JudgingRules, TestGroup } from '../../../../judge/index.ts';
import { Refusal } from '../../../platform/index.ts';

type Scoring = Pick<JudgingRules, 'groups' | 'grading'>;

/**
 * `edited` is the form's table, and `formerNames` tells which stored subtask each row was. Under a `Grading`,
 * only names and points can change, unless the table `replaces` it.
 */
export function withPackageScoring(
  { groups: stored = [], grading }: Scoring,
  edited: TestGroup[],
  formerNames: string[],
  replaces: boolean,
): Scoring {
  const formers = formerNames.map((formerName) => stored.find(({ name }) => name === formerName));
  const groups = edited.map((group, index) => {
    const { weights, folder } = formers[index] ?? {};
    return {
      ...group,
      ...(weights && group.aggregation === 'sum' && { weights }),
      ...(folder !== undefined && !replaces && { folder }),
    };
  });
  if (!grading || replaces) return { groups: groups.length > 0 ? groups : undefined, grading: undefined };
  const shapeOf = (list: TestGroup[]): unknown =>
    list.map(({ folder, aggregation, requires }) => [
      folder,
      aggregation,
      requires.map((required) => list.findIndex(({ name }) => name === required)),
    ]);
  if (isDeepStrictEqual(shapeOf(groups), shapeOf(stored))) return { groups, grading };
  throw new Refusal('conflict', ['subtasks.graded.fixed'], { field: 'replace' });
}
