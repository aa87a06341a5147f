// What a site and its workers say through Redis. BullMQ carries the jobs. Beside it, each side restates its whole
// state twice a second, so whatever is lost (a message, a machine, all of Redis) shows by its absence.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import {
  type JudgeOptions,
  packagePath,
  type Source,
  type TestResult,
  type TestSet,
  type CustomRun,
} from '../../../judge/index.ts';

export const QUEUE_NAME = 'hakam';
export const BEACON_KEY = 'hakam:site';
export const HEARTBEATS_KEY = 'hakam:workers';

export const TICK_MS = 500;
/** What nobody has mentioned for this many ticks is gone. Counting ticks needs no clocks that agree. */
export const SILENT_TICKS = 10;

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;

export type Task = { options: Pick<JudgeOptions, 'priority' | 'owner' | 'all' | 'choices'> } & (
  | { source: Source; testSet: TestSet }
  | { customRun: CustomRun }
);

/** A job's progress: its finished tests from the index `from` on. */
export interface Progress {
  from: number;
  tests: TestResult[];
}

export const beaconSchema = z.object({
  /** The same after a restart. */
  site: z.string(),
  /** New at each start. A job's id is this, a dot, and the job's number. */
  session: z.string(),
  version: z.string(),
  addresses: z.array(z.url()),
  /** Only when the site has made one up, for want of a setting. */
  secret: z.string().optional(),
  /** A worker drops any job that is not wanted, unless it is newer than this count. */
  jobCount: z.int(),
  wantedJobs: z.array(z.string()),
});
export type Beacon = z.infer<typeof beaconSchema>;

export const TROUBLES = ['unreachable', 'secret', 'version', 'cache'] as const;
export type Trouble = (typeof TROUBLES)[number];

export const heartbeatSchema = z.object({
  name: z.string(),
  /** The site's, as the worker knows it. None when it is leaving. */
  session: z.string().optional(),
  threads: z.int().positive(),
  jobs: z.array(z.string()),
  doneCount: z.int(),
  cacheBytes: z.int(),
  /** Why it takes no jobs. */
  trouble: z.enum(TROUBLES).optional(),
});
export type Heartbeat = z.infer<typeof heartbeatSchema>;

export function parseMessage<Message>(schema: z.ZodType<Message>, text: string | null): Message | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
