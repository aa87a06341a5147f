import type { Program } from '../compile/program.ts';
import { describeReason } from '../describe.ts';
import type { Grade } from '../grading.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Verdict } from '../result.ts';
import { type StepContext, withText } from './context.ts';
import { execute } from './execute.ts';
import { lastWords, messageIn } from './tools.ts';

/** A grader knows only `AC`, `WA`, `RTE` and `TLE`. */
const NEAREST: Partial<Record<Verdict, Verdict>> = { MLE: 'RTE', OLE: 'WA' };
const GRADE = /^(AC|WA|RTE|TLE|MLE|OLE)\s+(\S+)$/;

export interface GraderCall {
  flags: string[];
  grades: Grade[];
}

/** Has a package's own grader sum up the results in a folder. */
export function runGrader(
  context: StepContext,
  program: Program,
  { flags, grades }: GraderCall,
): Promise<Grade | { fault: string }> {
  const lines = grades.map(({ verdict, score }) => `${NEAREST[verdict] ?? verdict} ${score}\n`);
  return withText(context, lines.join(''), (stdin) =>
    execute<Grade | { fault: string }>(
      context,
      { program, limits: TOOL_LIMITS, stdin, args: flags },
      (run, failure) => {
        if (failure)
          return { fault: `The grader did not finish. ${describeReason(failure)}\n${lastWords(run)}`.trim() };
        const text = messageIn(run.output.fd);
        const [, verdict, score] = GRADE.exec(text) ?? [];
        return Number.isFinite(Number(score))
          ? { verdict: verdict as Verdict, score: Number(score) }
          : { fault: `The grader printed "${text}", which is not a verdict and a score.` };
      },
    ),
  );
}
