import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath, type Source, SOURCE_LANGUAGES } from '../../../judge/index.ts';
import type { CatalogService } from '../../problems/catalog/catalog-service.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import { GENERIC_STARTERS } from '../../problems/catalog/starters.ts';
import { readSamples } from '../../problems/catalog/sample-programs.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { SubmissionStore } from '../submission-store.ts';
import type { Findings, Task } from './worker.ts';

const TIME_LIMIT_MS = 120_000;
const HEAP_MIB = 768;

/** The one submission of an author that is compared. */
export interface Entry {
  id: number;
  createdAt: number;
  author: string;
}

export interface SimilarityReport extends Pick<Findings, 'pairCount' | 'shortCount' | 'unreadCount'> {
  entryCount: number;
  /** The earlier submission of a pair comes first. */
  pairs: { sides: Entry[]; similarity: number }[];
}

interface Dependencies {
  submissions: SubmissionStore;
  catalog: CatalogService;
}

/** Finds solutions that are alike. It stores nothing and changes no mark. Callers check who may see the entries. */
export class SimilarityService {
  readonly #use: Dependencies;
  /** The last comparison in line. They take turns, so that reports never hold more than one core. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  async report(problem: Problem, given: Entry[], signal: AbortSignal): Promise<SimilarityReport> {
    const entries = given.toSorted((a, b) => a.id - b.id);
    const { pairs, ...counts } = await this.#compare(problem, entries, signal);
    return {
      ...counts,
      entryCount: entries.length,
      pairs: pairs.map(({ left, right, similarity }) => ({
        sides: [entries[left]!, entries[right]!],
        similarity,
      })),
    };
  }

  async sideBySide(
    problem: Problem,
    entries: [Entry, Entry],
    signal: AbortSignal,
  ): Promise<{ similarity?: number; sides: (Entry & Source & { sharedLines: number[] })[] }> {
    const { pairs, lines } = await this.#compare(problem, entries, signal);
    const sides = entries.map((entry, side) => ({
      ...entry,
      ...this.#use.submissions.source(entry.id),
      sharedLines: lines?.[side] ?? [],
    }));
    return { similarity: pairs[0]?.similarity, sides };
  }

  #compare(problem: Problem, entries: Entry[], signal: AbortSignal): Promise<Findings> {
    const findings = this.#turn.then(() => {
      if (signal.aborted) throw new Refusal('busy', ['similarity.stopped']);
      const sources = entries.map(({ id }) => this.#use.submissions.source(id));
      return inThread({ sources, starters: this.#starters(problem) }, signal);
    });
    this.#turn = findings.catch(() => undefined);
    return findings;
  }

  /** All the code that the site hands out, the help page's ways of reading input included. */
  #starters(problem: Problem): Source[] {
    const starters = [GENERIC_STARTERS, this.#use.catalog.starters(problem)].flatMap((texts) =>
      SOURCE_LANGUAGES.map((language) => ({ language, text: texts[language] })),
    );
    return [...starters, ...readSamples()];
  }
}

async function inThread(task: Task, leaving: AbortSignal): Promise<Findings> {
  const worker = new Worker(packagePath('dist/server/submissions/similarity/worker.js'), {
    workerData: task,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  });
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIME_LIMIT_MS);
  leaving.addEventListener('abort', () => abort.abort());
  try {
    const [findings] = (await once(worker, 'message', { signal: abort.signal })) as [Findings];
    return findings;
  } catch (error) {
    const isOverLimit =
      abort.signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isOverLimit ? new Refusal('busy', ['similarity.stopped']) : error;
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
