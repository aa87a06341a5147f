// Scores a tree of folders, as the legacy ICPC format defines it. `scoring.ts` scores a plain list of subtasks.
import { dirname } from 'node:path/posix';
import { brokenBy } from './describe.ts';
import type { FolderGrading, Grading, TestCase, TestGroup } from './problem/model.ts';
import { ProblemError } from './problem/problem-error.ts';
import type { GroupResult, TestResult, Verdict } from './result.ts';
import { scoreFor, type Stage } from './scoring.ts';

const SCORE_MODES = {
  sum: (scores: number[]) => scores.reduce((sum, score) => sum + score, 0),
  avg: (scores: number[]): number => SCORE_MODES.sum(scores) / scores.length,
  min: (scores: number[]) => Math.min(...scores),
  max: (scores: number[]) => Math.max(...scores),
};
const VERDICT_MODES = ['worst_error', 'no_errors', 'first_error', 'always_accept'];
const WORST_FIRST: Verdict[] = ['RTE', 'MLE', 'TLE', 'OLE', 'WA'];
/** Checkers and graders print their scores to a few digits. */
const ROUNDING_ERROR = 1e-5;

type PlacedTest = Pick<TestCase, 'name' | 'isExample' | 'group'>;

/** What a grader gets of each test or folder, and what it gives. */
export interface Grade {
  verdict: Verdict;
  score: number;
}

export interface Folder<Test = TestCase> extends FolderGrading {
  path: string;
  /** In judging order. Tests that follow each other are one item. */
  items: (Folder<Test> | Test[])[];
}

export function scoreModeOf({ flags }: Pick<FolderGrading, 'flags'>): keyof typeof SCORE_MODES {
  return (flags.findLast((flag) => Object.hasOwn(SCORE_MODES, flag)) ?? 'sum') as keyof typeof SCORE_MODES;
}

/** A test lies where its name says. One that was added or moved on the site lies at the top of its subtask. */
function folderOf(test: PlacedTest, { folders }: Grading, groups: TestGroup[]): string {
  const top = test.isExample ? 'sample' : groups.find(({ name }) => name === test.group)?.folder || 'secret';
  const named = dirname(test.name);
  return named.startsWith(`${top}/`) && Object.hasOwn(folders, named) ? named : top;
}

/** The folders that hold tests, by their paths. The root's is empty. */
export function foldersOf<Test extends PlacedTest>(
  grading: Grading,
  tests: Test[],
  groups: TestGroup[] = [],
): Map<string, Folder<Test>> {
  const folders = new Map<string, Folder<Test>>();
  function open(path: string): Folder<Test> {
    if (folders.has(path)) return folders.get(path)!;
    const parent = path === '' ? undefined : open(path.slice(0, Math.max(0, path.lastIndexOf('/'))));
    const settings = Object.hasOwn(grading.folders, path) ? grading.folders[path]! : parent!;
    const folder = { ...settings, path, items: [] };
    parent?.items.push(folder);
    folders.set(path, folder);
    return folder;
  }
  for (const test of tests) {
    const { items } = open(folderOf(test, grading, groups));
    const last = items.at(-1);
    if (Array.isArray(last)) last.push(test);
    else items.push([test]);
  }
  return folders;
}

function isIgnored<Test>(parent: Folder<Test>, item: Folder<Test> | Test[]): boolean {
  return (
    !parent.isCustom && parent.flags.includes('ignore_sample') && 'path' in item && item.path === 'sample'
  );
}

/** The most that a folder can earn. It is infinite where nothing says. */
export function bestScoreOf<Test>(folder: Folder<Test>): number {
  const { maxScore = Infinity, isCustom, acceptScore } = folder;
  if (isCustom) return maxScore;
  const scores = folder.items
    .filter((item) => !isIgnored(folder, item))
    .flatMap((item) =>
      Array.isArray(item)
        ? item.map(() => (maxScore < Infinity ? Infinity : acceptScore))
        : bestScoreOf(item),
    );
  return scores.length > 0 ? Math.min(maxScore, SCORE_MODES[scoreModeOf(folder)](scores)) : 0;
}

function gradeByDefault(folder: Folder, grades: Grade[]): Grade {
  if (grades.length === 0) return { verdict: 'WA', score: 0 };
  const verdicts = grades.map(({ verdict }) => verdict);
  const mode = folder.flags.findLast((flag) => VERDICT_MODES.includes(flag));
  const isForgiven =
    mode === 'always_accept' || (folder.flags.includes('accept_if_any_accepted') && verdicts.includes('AC'));
  const error =
    mode === 'first_error'
      ? verdicts.find((verdict) => verdict !== 'AC')
      : WORST_FIRST.find((verdict) => verdicts.includes(verdict));
  return {
    verdict: (!isForgiven && error) || 'AC',
    score: SCORE_MODES[scoreModeOf(folder)](grades.map(({ score }) => score)),
  };
}

export interface GradingRuns {
  /** Run the tests that the rules pass over too. They count for nothing. */
  all?: boolean;
  runStage(stage: Stage): Promise<TestResult[]>;
  runGrader(flags: string[], grades: Grade[]): Promise<Grade>;
}

interface Outcome extends Grade {
  /** That of the first test below it that failed. */
  failure?: Verdict;
}

/** Judges the folders one by one, and keeps what each earned. */
class Walk {
  readonly outcomes = new Map<string, Outcome>();
  hasJudgeError = false;
  readonly #runs: GradingRuns;

  constructor(runs: GradingRuns) {
    this.#runs = runs;
  }

  async judge(folder: Folder): Promise<Outcome> {
    const counted: Outcome[] = [];
    let stoppedAt: Folder['items'][number] | undefined;
    for (const item of folder.items) {
      if (stoppedAt) {
        await this.#passOver(folder, item);
        continue;
      }
      const outcomes = Array.isArray(item) ? await this.#run(folder, item) : [await this.judge(item)];
      const stop = folder.onReject === 'break' ? outcomes.findIndex(({ verdict }) => verdict !== 'AC') : -1;
      if (stop >= 0) stoppedAt = item;
      if (!isIgnored(folder, item)) counted.push(...(stop < 0 ? outcomes : outcomes.slice(0, stop + 1)));
    }
    if (this.hasJudgeError) return { verdict: 'JE', score: 0 };
    const { verdict, score } = folder.isCustom
      ? await this.#runs.runGrader(folder.flags, counted)
      : gradeByDefault(folder, counted);
    // The specification ignores the score of whatever is not accepted, and problemtools never does. It is
    // ignored here where it is a custom grader's, or tells only how many tests came before the failed one.
    const isVoid = verdict !== 'AC' && (folder.isCustom || Array.isArray(stoppedAt));
    const outcome = {
      verdict,
      score: isVoid ? 0 : score,
      failure: counted.find((each) => each.failure)?.failure,
    };
    this.outcomes.set(folder.path, outcome);
    return outcome;
  }

  async #run({ onReject, acceptScore, rejectScore }: Folder, tests: TestCase[]): Promise<Outcome[]> {
    if (this.hasJudgeError) return [];
    const stopRule = onReject === 'break' && !this.#runs.all ? 'any-failure' : 'never';
    const results = await this.#runs.runStage({ tests, stopRule, worths: tests.map(() => acceptScore) });
    this.hasJudgeError = results.at(-1)?.verdict === 'JE';
    return results.map(({ verdict, score = acceptScore }) =>
      verdict === 'AC' ? { verdict, score } : { verdict, score: rejectScore, failure: verdict },
    );
  }

  async #passOver(parent: Folder, item: Folder | TestCase[]): Promise<void> {
    if (!this.#runs.all) return;
    if (Array.isArray(item)) await this.#run(parent, item);
    else for (const inner of item.items) await this.#passOver(item, inner);
  }
}

function resultOf({ name, points }: TestGroup, folder?: Folder, outcome?: Outcome): GroupResult {
  if (!folder || !outcome) return { name, score: 0, maxScore: points };
  const best = bestScoreOf(folder);
  // As a share, so that a subtask keeps to its points when a setter changes them or its tests.
  const share = best > 0 ? outcome.score / best : 1;
  // After a failure it is no fault of the package: breaking off can raise a mean or a minimum.
  if (share > 1 + ROUNDING_ERROR && !outcome.failure) {
    const values = { folder: `data/${folder.path}`, score: outcome.score, most: best };
    throw new ProblemError('checker-failed', '', brokenBy({ role: 'grader', kind: 'folder-range', values }));
  }
  const isFull = share >= 1 - ROUNDING_ERROR;
  return {
    name,
    score: best > 0 ? scoreFor(points, isFull ? 1 : share) : 0,
    maxScore: points,
    verdict: outcome.failure ?? (isFull && outcome.verdict === 'AC' ? 'AC' : 'WA'),
  };
}

/** What each subtask earns, or nothing after a test that is a `JE`. Throws for a score that cannot be. */
export async function gradeTests(
  grading: Grading,
  { tests, groups = [] }: { tests: TestCase[]; groups?: TestGroup[] },
  runs: GradingRuns,
): Promise<GroupResult[]> {
  const folders = foldersOf(grading, tests, groups);
  const walk = new Walk(runs);
  await walk.judge(folders.get('')!);
  if (walk.hasJudgeError) return [];
  return groups.map((group) => resultOf(group, folders.get(group.folder!), walk.outcomes.get(group.folder!)));
}
