import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Source, SOURCE_LANGUAGES } from '../../../judge/index.ts';
import { authorize } from '../../access/index.ts';
import { having, type Job, type JobKind, type JobRun } from '../../jobs/index.ts';
import { inThread, Refusal, type User } from '../../platform/index.ts';
import { GENERIC_STARTERS, type Problem, readSamples } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';
import type { Findings, Task } from './worker.ts';

const WORKER = 'dist/server/submissions/similarity/worker.js';
const THREAD_LIMITS = { timeMs: 120_000, heapMib: 768 };
/** Most comparisons take less, and their pages need show no progress. */
const WAIT_MS = 3000;

const inputShape = z.object({
  submissionIds: z.array(z.int()),
  starters: z.array(having<Source>('language', 'text')),
});
type Input = z.output<typeof inputShape>;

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

/** Finds solutions that are alike, and changes no mark. Callers check who may see the entries, at each showing. */
export class SimilarityService {
  readonly #kind: JobKind<Input, Findings>;

  constructor(private readonly use: Uses<'submissions' | 'catalog' | 'jobs'>) {
    this.#kind = use.jobs.define({
      kind: 'similarity',
      input: inputShape,
      result: having<Findings>('pairs', 'pairCount', 'shortCount', 'unreadCount'),
      // So that reports never hold more than one core.
      atOnce: 1,
      isPrivate: true,
      authorize: (actor) => authorize(actor, 'site.teach'),
      run: (input, run) => this.#run(input, run),
    });
  }

  /** Sources never change, so the viewer's earlier comparison of the same entries serves again. */
  compare(viewer: User, subject: string, problem: Problem, entries: Entry[]): Promise<Job> {
    const { jobs } = this.use;
    const input = { submissionIds: entries.map(({ id }) => id), starters: this.#starters(problem) };
    const earlier = jobs
      .list(viewer, subject)
      .find(
        (job) => !job.failure && job.state !== 'cancelled' && isDeepStrictEqual(this.#kind.input(job), input),
      );
    return jobs.awaited(viewer, (earlier ?? jobs.start(this.#kind, viewer, subject, input)).id, WAIT_MS);
  }

  /** Of the pairs that the job found, those whose two submissions are still among `entries`. */
  report(job: Job, entries: Entry[]): SimilarityReport {
    const { submissionIds } = this.#kind.input(job);
    const { pairs, ...counts } = this.#kind.result(job)!;
    const named = pairs.map(({ left, right, similarity }) => ({
      sides: [left, right].flatMap((place) => entries.find(({ id }) => id === submissionIds[place]) ?? []),
      similarity,
    }));
    return {
      ...counts,
      entryCount: submissionIds.length,
      pairs: named.filter(({ sides }) => sides.length === 2),
    };
  }

  sideBySide(
    job: Job,
    entries: Entry[],
  ): { similarity?: number; sides: (Entry & Source & { sharedLines: number[] })[] } {
    const { pairs, lines } = this.#kind.result(job)!;
    const sides = entries.map((entry, side) => ({
      ...entry,
      ...this.use.submissions.source(entry.id),
      sharedLines: lines?.[side] ?? [],
    }));
    return { similarity: pairs[0]?.similarity, sides };
  }

  async #run({ submissionIds, starters }: Input, { enter, signal }: JobRun): Promise<Findings> {
    enter('comparing');
    const task: Task = { sources: submissionIds.map((id) => this.use.submissions.source(id)), starters };
    const findings = await inThread<Findings>(WORKER, task, { ...THREAD_LIMITS, signal });
    if (!findings) throw new Refusal('busy', ['similarity.stopped']);
    return findings;
  }

  /** All the code that the site hands out, the help page's ways of reading input included. */
  #starters(problem: Problem): Source[] {
    const starters = [GENERIC_STARTERS, this.use.catalog.starters(problem)].flatMap((texts) =>
      SOURCE_LANGUAGES.map((language) => ({ language, text: texts[language] })),
    );
    return [...starters, ...readSamples()];
  }
}
