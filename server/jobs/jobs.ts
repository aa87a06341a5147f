import type { Logger } from 'pino';
import { type BuildOptions, ProblemError } from '../../judge/index.ts';
import { isAdmin, requireTeacher, type User } from '../platform/user.ts';
import { Refusal, refusalIn } from '../platform/refusal.ts';
import { createToken } from '../platform/tokens.ts';
import { type Job, JobFault, type JobKind, type JobStage, type JobWork } from './job.ts';

/** Submissions and runs have 0, and lower goes first. */
const BACKGROUND_PRIORITY = 10;
const MAX_RUNNING = 8;
const MAX_KEPT = 40;
const LIFETIME_MS = 12 * 3_600_000;

interface Entry {
  job: Job;
  abort: AbortController;
  ended: Promise<void>;
}

/** Admins' long work. A job changes nothing until it is applied, so one that a restart loses leaves no trace. */
export class Jobs {
  readonly #log: Logger;
  /** Oldest first. */
  #entries: Entry[] = [];

  constructor(log: Logger) {
    this.#log = log;
  }

  start(actor: User, problemId: number, kind: JobKind, work: JobWork): Job {
    requireTeacher(actor);
    if (this.#entries.filter(({ job }) => job.status === 'running').length >= MAX_RUNNING) {
      throw new Refusal('too-many', ['job.too-many', { limit: MAX_RUNNING }]);
    }
    const progress = { stage: 'waiting', done: 0, total: 0 } as const;
    const job: Job = {
      id: createToken(),
      kind,
      problemId,
      starterId: actor.id,
      startedAt: Date.now(),
      status: 'running',
      progress,
    };
    const abort = new AbortController();
    this.#entries.push({ job, abort, ended: this.#run(actor, job, work, abort.signal) });
    return job;
  }

  /** Newest first. A teacher sees only their own. */
  list(actor: User, problemId: number): Job[] {
    requireTeacher(actor);
    this.#forgetOld();
    return this.#entries
      .map(({ job }) => job)
      .filter((job) => job.problemId === problemId && (isAdmin(actor) || job.starterId === actor.id))
      .toReversed();
  }

  get(actor: User, problemId: number, id: string): Job {
    const job = this.list(actor, problemId).find((each) => each.id === id);
    if (!job) throw new Refusal('not-found', ['job.unknown']);
    return job;
  }

  /** A second click does nothing. */
  apply(actor: User, job: Job, choice = ''): void {
    requireTeacher(actor);
    if (job.status !== 'ready') return;
    if (job.result?.apply?.(actor, choice)?.hasMore) job.isPartlyApplied = true;
    else job.status = 'applied';
  }

  /** Stops it first, if it is running. */
  discard(actor: User, job: Job): void {
    requireTeacher(actor);
    if (job.status !== 'running' && job.status !== 'ready') return;
    Object.assign(
      job,
      job.isPartlyApplied ? { status: 'applied' } : { status: 'discarded', result: undefined },
    );
    this.#entries.find((entry) => entry.job === job)?.abort.abort();
  }

  async stop(): Promise<void> {
    for (const { abort } of this.#entries) abort.abort();
    await Promise.all(this.#entries.map(({ ended }) => ended));
  }

  async #run(actor: User, job: Job, work: JobWork, signal: AbortSignal): Promise<void> {
    function enter(stage: JobStage): BuildOptions {
      signal.throwIfAborted();
      job.progress = { stage, done: 0, total: 0 };
      const onProgress = (done: number, total: number): void => void (job.progress = { stage, done, total });
      return { priority: BACKGROUND_PRIORITY, owner: `job:${job.id}`, signal, onProgress };
    }

    try {
      const result = await work(enter);
      signal.throwIfAborted();
      Object.assign(job, { result, status: result.apply ? 'ready' : 'finished' });
      if (result.isAutomatic) this.apply(actor, job);
    } catch (error) {
      if (!signal.aborted)
        Object.assign(job, { status: 'failed', result: undefined, failure: this.#failureOf(error) });
    }
  }

  #failureOf(error: unknown): Job['failure'] {
    const refusal = refusalIn(error);
    if (refusal) return { phrase: refusal.phrase };
    if (error instanceof JobFault) return { fault: error.fault, reason: error.reason };
    if (error instanceof ProblemError) return { fault: error.fault };
    this.#log.error({ err: error }, 'A background job failed');
    return { phrase: ['error.our-fault'] };
  }

  #forgetOld(): void {
    const firstKept = this.#entries.length - MAX_KEPT;
    this.#entries = this.#entries.filter(
      ({ job: { status, startedAt } }, index) =>
        status === 'running' ||
        ((status === 'ready' || index >= firstKept) && Date.now() - startedAt < LIFETIME_MS),
    );
  }
}
