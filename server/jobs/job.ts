import type { BuildOptions, ProblemFault, Reason } from '../../judge/index.ts';
import type { User } from '../platform/user.ts';
import type { Phrase } from '../platform/i18n/index.ts';

export type JobKind = 'tests' | 'program' | 'verify' | 'rejudge' | 'import' | 'strength' | 'sweep';
export type JobStage =
  | 'waiting'
  | 'unpacking'
  | 'storing'
  | 'generating'
  | 'checking'
  | 'judging'
  | 'variants'
  | 'searching';

/** `ready` waits for an admin to apply or discard it. `finished` had nothing to apply. */
export type JobStatus = 'running' | 'ready' | 'finished' | 'applied' | 'discarded' | 'failed';

export interface JobResult {
  /** What the job's page shows. */
  findings: object;
  /**
   * Makes the change, or throws a `Refusal` and changes nothing. `choice` is the button that was pressed.
   * With `hasMore`, the job goes on waiting for the rest to be applied.
   */
  apply?: (actor: User, choice: string) => void | { hasMore: boolean };
  /** Whether there is nothing for an admin to weigh first. */
  isAutomatic?: boolean;
}

/** `enter` starts a stage, and gives the options for its calls to the judge. */
export type JobWork = (enter: (stage: JobStage) => BuildOptions) => Promise<JobResult>;

export interface Job {
  id: string;
  kind: JobKind;
  problemId: number;
  starterId: number;
  startedAt: number;
  status: JobStatus;
  /** Discarding such a job drops only the rest. */
  isPartlyApplied?: boolean;
  progress: { stage: JobStage; done: number; total: number };
  result?: JobResult;
  failure?: { phrase: Phrase } | { fault: ProblemFault; reason?: Reason };
  /** The form that started it, so that what was typed is not lost. */
  origin?: { path: string; fields: Record<string, string> };
}

/** Ends a job with a fault of the problem, and the failed run behind it. */
export class JobFault extends Error {
  readonly fault: ProblemFault;
  readonly reason: Reason;

  constructor(kind: ProblemFault['kind'], subject: string, reason: Reason) {
    super(kind);
    this.fault = { kind, subject, detail: '' };
    this.reason = reason;
  }
}
