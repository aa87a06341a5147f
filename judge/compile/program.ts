import type { Calling } from '../native/source.ts';
import type { ModuleFormat } from '../sandbox/job.ts';
import type { SourceLocation } from './source.ts';

/** Text that `capture.ts` added inside a line, which shifts the columns after it. */
export type Insertion = SourceLocation & { length: number };

/** A source that is ready to run. */
export interface Program extends Calling {
  code: string;
  format: ModuleFormat;
  /** As JSON. Present when the code was made from TypeScript. */
  sourceMap?: string;
  /** Into the source, before any types were stripped. */
  sourceInsertion?: Insertion;
  /** Into the code. */
  insertion?: Insertion;
  /** See `JudgingRules.included`. */
  included?: Record<string, string>;
  /** In place of the code: a command, and the host's paths of the files that it needs inside bubblewrap. */
  native?: { argv: string[]; files: Record<string, string> };
}
