import type { Calling } from '../native/source.ts';
import type { ModuleFormat } from '../sandbox/job.ts';
import type { SourceLocation } from './source.ts';

/** A source that is ready to run. */
export interface Program extends Calling {
  code: string;
  format: ModuleFormat;
  /** As JSON. Present when the code was made from TypeScript. */
  sourceMap?: string;
  /** Where `capture.ts` added text inside a line, which shifts the columns after it. */
  insertion?: SourceLocation & { length: number };
  /** In place of the code: a command, and the host's paths of the files that it needs inside bubblewrap. */
  native?: { argv: string[]; files: Record<string, string> };
}
