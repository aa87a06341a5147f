import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { DEFAULT_SEARCH_BUDGET_MS, type JudgingRules, type SearchResult } from '../../../judge/index.ts';
import { having, isUnfinished, type Job, type JobKind, type JobRun } from '../../jobs/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { Report } from '../report-service.ts';
import type { Uses } from '../wiring.ts';

const SEED_RANGE = 2 ** 29;

const inputShape = z.object({ submissionId: z.int(), testSetId: z.int() });
type Input = z.output<typeof inputShape>;

export interface Search extends Job {
  result?: SearchResult;
}

const subjectOf = (submissionId: number): string => `submission:${submissionId}`;

type Dependencies = Uses<
  'searchAccess' | 'reports' | 'submissions' | 'problems' | 'testSets' | 'languages' | 'judge' | 'jobs'
>;

/** Solvers' searches for a failing input. */
export class SearchService {
  readonly #kind: JobKind<Input, SearchResult>;

  constructor(private readonly use: Dependencies) {
    this.#kind = use.jobs.define({
      kind: 'search',
      input: inputShape,
      result: having<SearchResult>('tried', 'timings'),
      // Ahead of the jobs for which nobody sits waiting.
      priority: 5,
      perOwner: 1,
      atOnce: 64,
      // What one viewer's search starts from may not be for another to see.
      isPrivate: true,
      authorize: (actor, { submissionId }) => this.#searchable(actor, submissionId),
      run: (input, run) => this.#run(input, run),
    });
  }

  /** The viewer's latest search of a submission. It is withheld once a new one would be refused. */
  read(viewer: User, id: number): { report: Report; search?: Search } {
    const report = this.use.reports.report(viewer, id);
    if (!report.searchOffer) throw new Refusal('forbidden', ['search.not-offered']);
    const [job] = report.searchOffer.obstacles.length === 0 ? this.use.jobs.list(viewer, subjectOf(id)) : [];
    return { report, search: job && { ...job, result: this.#kind.result(job) } };
  }

  /** A second click changes nothing, unless the first search ended with no input. It ends the user's other search. */
  start(viewer: User, id: number): void {
    const { jobs, problems } = this.use;
    const { report, search } = this.#searchable(viewer, id);
    const { testSetId } = problems.find(report.problem.slug)!;
    if (search && isUnfinished(search)) return;
    if (search?.result?.counterexample && this.#kind.input(search).testSetId === testSetId) return;
    for (const job of jobs.unfinished(viewer)) if (job.kind === 'search') jobs.cancel(viewer, job.id);
    jobs.start(this.#kind, viewer, subjectOf(id), { submissionId: id, testSetId });
  }

  /** The problem's rules as they are now, with the time factors of the submission's contest or assignment. */
  rulesOf({ id, problem }: Report): JudgingRules {
    const { languages, problems, submissions, testSets } = this.use;
    return languages.rulesFor(
      testSets.get(problems.find(problem.slug)!.testSetId).rules,
      submissions.find(id)!,
    );
  }

  #searchable(viewer: User, id: number): ReturnType<SearchService['read']> {
    const found = this.read(viewer, id);
    const [obstacle] = found.report.searchOffer!.obstacles;
    if (obstacle) throw new Refusal('conflict', [`obstacle.${obstacle}`]);
    return found;
  }

  async #run({ submissionId }: Input, run: JobRun): Promise<SearchResult> {
    const { judge, submissions, searchAccess, reports, problems } = this.use;
    const report = reports.report(run.owner, submissionId);
    const { choices, ...source } = submissions.source(submissionId);
    const suspect = { source, choices, failedInput: report.failure?.revealed?.input };
    const result = await judge.search.counterexample(
      suspect,
      { ...searchAccess.searched(problems.find(report.problem.slug)!), rules: this.rulesOf(report) },
      {
        ...run.enter('trying'),
        budgetMs: DEFAULT_SEARCH_BUDGET_MS,
        // So that searching again tries other inputs.
        seed: randomInt(SEED_RANGE),
        onProgress: ({ spentMs, ...progress }) =>
          run.report({ ...progress, done: Math.round(spentMs), total: DEFAULT_SEARCH_BUDGET_MS }),
      },
    );
    if (result.reason) throw new Refusal('conflict', ['search.failed']);
    return result;
  }
}
