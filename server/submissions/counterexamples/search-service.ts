import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import {
  DEFAULT_SEARCH_BUDGET_MS,
  type Judge,
  type SearchProgress,
  type SearchResult,
} from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import type { ProblemStore } from '../../problems/catalog/problem-store.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Report, ReportService } from '../report-service.ts';
import type { SubmissionStore } from '../submission-store.ts';
import type { SearchAccess } from './search-access.ts';

/** Behind submissions and runs, which have 0, and ahead of admins' jobs, for which nobody sits waiting. */
const SEARCH_PRIORITY = 5;
const MAX_RUNNING = 64;
const MAX_KEPT = 200;
const SEED_RANGE = 2 ** 29;

export interface Search {
  status: 'running' | 'finished' | 'cancelled' | 'failed';
  progress: SearchProgress;
  budgetMs: number;
  result?: SearchResult;
}

interface Entry {
  search: Search;
  userId: number;
  testSetId: number;
  abort: AbortController;
}

interface Dependencies {
  searchAccess: SearchAccess;
  reports: ReportService;
  submissions: SubmissionStore;
  problems: ProblemStore;
  judge: Judge;
  log: Logger;
}

/** Solvers' searches for a failing input. They live in memory, since a lost one is simply started again. */
export class SearchService {
  readonly #use: Dependencies;
  /** By user and submission, oldest first. What an admin's search starts from is not for the author to see. */
  readonly #entries = new Map<string, Entry>();

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** The viewer's latest search of a submission. It is withheld once a new one would be refused. */
  read(viewer: User, id: number): { report: Report; search?: Search } {
    const report = this.#use.reports.report(viewer, id);
    if (!report.searchOffer) throw new Refusal('forbidden', ['search.not-offered']);
    const isAllowed = report.searchOffer.obstacles.length === 0;
    return { report, search: isAllowed ? this.#entries.get(`${viewer.id} ${id}`)?.search : undefined };
  }

  /** A second click changes nothing, unless the first search ended with no input. It ends the user's other search. */
  start(viewer: User, id: number): void {
    const { report, search } = this.read(viewer, id);
    const [obstacle] = report.searchOffer!.obstacles;
    if (obstacle) throw new Refusal('conflict', [`obstacle.${obstacle}`]);
    const key = `${viewer.id} ${id}`;
    const problem = this.#use.problems.find(report.problem.slug)!;
    const isCurrent = this.#entries.get(key)?.testSetId === problem.testSetId;
    if (search?.status === 'running' || (isCurrent && search?.result?.counterexample)) return;
    this.#makeRoom(viewer);
    const progress = { stage: 'trying', tried: 0, spentMs: 0 } as const;
    const entry: Entry = {
      search: { status: 'running', progress, budgetMs: DEFAULT_SEARCH_BUDGET_MS },
      userId: viewer.id,
      testSetId: problem.testSetId,
      abort: new AbortController(),
    };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    void this.#run(entry, report, problem);
  }

  cancel(viewer: User, id: number): void {
    this.#cancel(this.#entries.get(`${viewer.id} ${id}`));
  }

  stop(): void {
    for (const entry of this.#entries.values()) this.#cancel(entry);
  }

  #cancel(entry: Entry | undefined): void {
    if (entry?.search.status !== 'running') return;
    entry.search.status = 'cancelled';
    entry.abort.abort();
  }

  #makeRoom(viewer: User): void {
    const running = [...this.#entries.values()].filter(({ search }) => search.status === 'running');
    const own = running.find(({ userId }) => userId === viewer.id);
    if (!own && running.length >= MAX_RUNNING)
      throw new Refusal('too-many', ['search.too-many', { limit: MAX_RUNNING }], { retryAfterSeconds: 10 });
    this.#cancel(own);
    for (const [key, { search }] of this.#entries) {
      if (this.#entries.size >= MAX_KEPT && search.status !== 'running') this.#entries.delete(key);
    }
  }

  async #run({ search, userId, abort }: Entry, report: Report, problem: Problem): Promise<void> {
    const { judge, submissions, searchAccess, log } = this.#use;
    try {
      const { choices, ...source } = submissions.source(report.id);
      const suspect = { source, choices, failedInput: report.failure?.revealed?.input };
      const result = await judge.search.counterexample(suspect, searchAccess.searched(problem), {
        priority: SEARCH_PRIORITY,
        owner: `search:${userId}`,
        signal: abort.signal,
        budgetMs: search.budgetMs,
        // So that searching again tries other inputs.
        seed: randomInt(SEED_RANGE),
        onProgress: (progress) => (search.progress = progress),
      });
      Object.assign(search, { status: result.reason ? 'failed' : 'finished', result });
    } catch (error) {
      if (abort.signal.aborted) return;
      search.status = 'failed';
      log.error({ err: error, submissionId: report.id }, 'A search for a failing input broke off');
    }
  }
}
