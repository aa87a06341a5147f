import type { Program } from '../languages/language.ts';
import { brokenBy } from '../describe.ts';
import type { Grade } from '../grading.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Reason, Verdict } from '../result.ts';
import { type StepContext, withText } from './context.ts';
import { execute } from './execute.ts';
import { lastWords, messageIn } from './tools.ts';

/** A grader knows only `AC`, `WA`, `RTE` and `TLE`. */
const NEAREST: Partial<Record<Verdict, Verdict>> = { MLE: 'RTE', OLE: 'WA' };
const GRADE = /^(AC|WA|RTE|TLE|MLE|OLE)\s+(\S+)$/;

type Graded = Grade | { reason: Reason };

export interface GraderCall {
  flags: string[];
  grades: Grade[];
}

/** Has a package's own grader sum up the results in a folder. */
export function runGrader(
  context: StepContext,
  program: Program,
  { flags, grades }: GraderCall,
): Promise<Graded> {
  const lines = grades.map(({ verdict, score }) => `${NEAREST[verdict] ?? verdict} ${score}\n`);
  return withText(context, lines.join(''), (stdin) =>
    execute<Graded>(context, { program, limits: TOOL_LIMITS, stdin, args: flags }, (run, failure) => {
      if (failure)
        return { reason: brokenBy({ role: 'grader', kind: 'unfinished', failure, words: lastWords(run) }) };
      const words = messageIn(run.output.fd);
      const [, verdict, score] = GRADE.exec(words) ?? [];
      return Number.isFinite(Number(score))
        ? { verdict: verdict as Verdict, score: Number(score) }
        : { reason: brokenBy({ role: 'grader', kind: 'grade', words }) };
    }),
  );
}
