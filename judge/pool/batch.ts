import type { StepName } from '../steps/steps.ts';

/** A batch is handed back after about this long, so that long work never blocks short. */
export const BATCH_BUDGET_MS = 50;

export interface WorkerSettings {
  filesDirectory: string;
  cacheDirectory: string;
  isConfined: boolean;
}

/** Some items of one series, for one pool thread. */
export interface Batch {
  step: StepName;
  shared: unknown;
  items: { index: number; item: unknown }[];
  /** Shared memory that holds one number: the index from which items are no longer wanted. */
  end: Int32Array;
}

/** The items that were finished, which may be fewer than were sent. */
export type BatchResult = { index: number; result: unknown; endsSeries: boolean; wallMs: number }[];
