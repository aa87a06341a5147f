// A problem that solvers can see takes a change only if verification would find no new error in it. An error that
// it has already does not count, or a problem with two could be rid of neither.
import { z } from 'zod';
import {
  type BuildOptions,
  inspectProblem,
  type Judge,
  type ProblemFinding,
  type RunnableProblem,
  type TestCase,
  verifyPrograms,
} from '../../../judge/index.ts';
import { having } from '../../jobs/index.ts';
import { inspectMarkup, type MarkdownRenderer, type Phrase, Refusal } from '../../platform/index.ts';
import { hasSameTestSet, isSame, type ProblemContent, toVerified } from '../catalog/content.ts';
import { imageFolderOf, type Problem } from '../catalog/problem.ts';

function phraseOf(errors: ProblemFinding[]): Phrase {
  const has = (...kinds: ProblemFinding['kind'][]): boolean =>
    errors.some(({ kind }) => kinds.includes(kind));
  if (has('no-tests')) return ['tests.last'];
  if (has('empty-group', 'ungrouped-test')) return ['subtasks.incomplete'];
  return has('unsupported') ? ['setting.omissions.public'] : ['change.unfit'];
}

/** For a job's result. It is absent where the problem was not guarded, and nothing was tried. */
export const errorsShape = z.array(having<ProblemFinding>('kind', 'subject')).optional();

/** `errors` are those that the change would have brought. */
export class UnfitChange extends Refusal {
  constructor(readonly errors: ProblemFinding[]) {
    super('conflict', phraseOf(errors));
  }
}

function errorsIn(findings: ProblemFinding[]): ProblemFinding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

function without(errors: ProblemFinding[], known: ProblemFinding[]): ProblemFinding[] {
  const keyOf = ({ kind, subject }: ProblemFinding): string => `${kind} ${subject}`;
  const keys = new Set(known.map(keyOf));
  return errors.filter((error) => !keys.has(keyOf(error)));
}

/** The new errors that can be told without running anything. */
export function inspectChange(
  markdown: MarkdownRenderer,
  problem: Problem,
  [before, after]: [ProblemContent, ProblemContent],
): ProblemFinding[] {
  const errorsOf = (content: ProblemContent): ProblemFinding[] => {
    const verified = toVerified(content);
    return errorsIn([
      ...inspectProblem(verified, []),
      ...inspectMarkup(markdown, verified, imageFolderOf(problem)),
    ]);
  };
  const errors = errorsOf(after);
  return errors.length > 0 ? without(errors, errorsOf(before)) : [];
}

/**
 * Less than the whole verification, where that can show a change to be harmless: a right solution stays right on a
 * test that it passed, while nothing gets stricter.
 */
function shortRunsFor(before: ProblemContent, after: ProblemContent): RunnableProblem[] | undefined {
  const whole = toVerified(after);
  const [{ limits, groups, ...rules }, { limits: newLimits, groups: newGroups, ...newRules }] = [
    before.rules,
    after.rules,
  ];
  const isTighter = (Object.keys(limits) as (keyof typeof limits)[]).some(
    (key) => newLimits[key] < limits[key],
  );
  // What a checker's points come to depends on the other tests of the subtask.
  const mayGivePoints = Boolean(newGroups?.length) && 'checker' in newRules.comparison;
  if (
    isTighter ||
    mayGivePoints ||
    after.rules.grading ||
    !isSame([rules, before.tools], [newRules, after.tools])
  )
    return undefined;

  const keyOf = ({ name, group, input, answer }: TestCase): string =>
    [name, group, input.hash, answer.hash].join();
  const [earlier, later] = [new Set(before.tests.map(keyOf)), new Set(after.tests.map(keyOf))];
  const added = after.tests
    .filter((test) => !earlier.has(keyOf(test)))
    .map((test) => ({ ...test, group: undefined }));
  const mayLetThrough =
    !isSame([limits, groups], [newLimits, newGroups]) || [...earlier].some((key) => !later.has(key));
  const right = whole.knownSolutions.filter(({ verdict }) => verdict === 'AC');
  const wrong = whole.knownSolutions.filter(({ verdict }) => verdict !== 'AC');
  const runs: RunnableProblem[] = [];
  if (added.length > 0)
    runs.push({
      ...whole,
      knownSolutions: right,
      testSet: { ...after.rules, groups: undefined, tests: added },
    });
  if (mayLetThrough && wrong.length > 0)
    runs.push({ ...whole, knownSolutions: wrong, tools: { validators: [] } });
  return runs;
}

/** The new errors that running the programs shows. Known solutions and generators alone reach no solver. */
export async function tryChange(
  judge: Judge,
  [before, after]: [ProblemContent, ProblemContent],
  options: BuildOptions,
): Promise<ProblemFinding[]> {
  if (hasSameTestSet(before, after)) return [];
  const errorsOf = async (run: RunnableProblem): Promise<ProblemFinding[]> =>
    errorsIn((await verifyPrograms(judge, run, options)).findings);
  const shortRuns = shortRunsFor(before, after);
  if (shortRuns && (await Promise.all(shortRuns.map(errorsOf))).flat().length === 0) return [];
  const errors = await errorsOf(toVerified(after));
  return errors.length > 0 ? without(errors, await errorsOf(toVerified(before))) : [];
}
