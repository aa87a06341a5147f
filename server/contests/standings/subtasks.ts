import type { TestSetContent } from '../../problems/index.ts';

/** A subtask of one version of a problem's tests. */
export interface Subtask {
  name: string;
  points: number;
  /** The hashes of its tests' inputs. */
  inputs: Set<string>;
}

/** What one submission earned, by name, on the subtasks of the version that it was judged on. */
export interface SubtaskScores {
  scores: Record<string, number>;
  judgedOn: Subtask[];
}

export function subtasksIn({ rules, tests }: TestSetContent): Subtask[] {
  return (rules.groups ?? []).map(({ name, points }) => ({
    name,
    points,
    inputs: new Set(tests.filter(({ group }) => group === name).map(({ input }) => input.hash)),
  }));
}

function covers(outer: Subtask, inner: Subtask): boolean {
  return inner.inputs.size > 0 && [...inner.inputs].every((hash) => outer.inputs.has(hash));
}

const hasSameTests = (a: Subtask, b: Subtask): boolean => a.inputs.size === b.inputs.size && covers(a, b);

/**
 * The points of `target` that a result from another version proves. A subtask is known by its tests, since names
 * can be changed or swapped. Only when its tests were replaced do its name and points stand for it.
 */
function carriedOver({ scores, judgedOn }: SubtaskScores, target: Subtask, targets: Subtask[]): number {
  const shareOf = ({ name, points }: Subtask): number => (points > 0 ? (scores[name] ?? 0) / points : 0);
  const twins = judgedOn.filter((each) => hasSameTests(each, target));
  const same =
    twins.find(({ name }) => name === target.name) ??
    twins[0] ??
    judgedOn.find(
      (each) =>
        each.name === target.name &&
        each.points === target.points &&
        !targets.some((other) => hasSameTests(each, other)),
    );
  if (same) return shareOf(same) * target.points;
  return judgedOn.some((each) => shareOf(each) === 1 && covers(each, target)) ? target.points : 0;
}

/**
 * The best score on each subtask, once for each version among the results. Scores are added up only within one
 * version's subtasks, so that no part of a problem counts twice.
 */
export function bestScoresByVersion(results: SubtaskScores[]): number[][] {
  return [...new Set(results.map(({ judgedOn }) => judgedOn))].map((targets) =>
    targets.map((target) =>
      Math.max(
        ...results.map((result) =>
          result.judgedOn === targets
            ? (result.scores[target.name] ?? 0)
            : carriedOver(result, target, targets),
        ),
      ),
    ),
  );
}
