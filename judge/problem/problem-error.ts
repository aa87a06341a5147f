import { describeFault } from '../describe.ts';
import type { ProblemFaultKind } from '../messages.ts';

export type { ProblemFaultKind };

/** What is wrong with a problem, in a form that a caller can translate. */
export interface ProblemFault {
  kind: ProblemFaultKind;
  /** The file, test or program at fault. Empty when it is the problem as a whole. */
  subject: string;
  /** A parser's or a program's own words, or the limit that was passed. May be empty. */
  detail: string;
}

export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly fault: ProblemFault;

  constructor(kind: ProblemFaultKind, subject: string, detail = '') {
    super(describeFault({ kind, subject, detail }));
    this.fault = { kind, subject, detail };
  }
}
