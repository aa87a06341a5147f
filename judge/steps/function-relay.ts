// Adapters are JavaScript, so a function in another language is called from a second process.
import { fstatSync, readFileSync, writeFileSync } from 'node:fs';
import type { Script } from '../languages/javascript/script.ts';
import type { Program } from '../languages/language.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import { RELAYED } from '../sandbox/job.ts';
import type { RunHandle } from '../sandbox/sandbox.ts';
import { type StepContext, withOpen } from './context.ts';
import { type Execution, executeOnce, type Use, withReruns } from './execute.ts';

/** The adapter's fork server may have to start first, which is not the solution's doing. */
const ADAPTER_START_MS = 2000;
const NO_SCRIPT: Program<Script> = { language: 'javascript', artefact: { code: '', format: 'commonjs' } };

/** The run has the function's own time and memory, and the adapter's output. */
async function callThroughAdapter<T>(context: StepContext, execution: Execution, use: Use<T>): Promise<T> {
  const { stdin, functionCall, limits } = execution;
  const output = context.sandbox.scratchFile();
  let adapting: Promise<Reason | undefined> | undefined;
  function startAdapter(solver: RunHandle): void {
    solver.excuse(ADAPTER_START_MS);
    const adapter = {
      program: NO_SCRIPT,
      limits: { ...limits, timeLimitMs: TOOL_LIMITS.timeLimitMs + limits.timeLimitMs },
      functionCall: { ...functionCall!, isRelayed: true },
      readable: { [RELAYED.input]: stdin! },
      writable: [RELAYED.output],
      talk({ pipes }: RunHandle): void {
        // A side that has ended reads no more, and the other must not wait for it.
        for (const [from, to] of [
          [solver.pipes!.output, pipes!.input],
          [pipes!.output, solver.pipes!.input],
        ] as const)
          from.pipe(to).on('close', () => from.resume());
      },
    };
    adapting = executeOnce(context, adapter, (run, failure) => {
      writeFileSync(
        output.fd,
        withOpen(run.written[RELAYED.output]!.reopen, (fd) => readFileSync(fd)),
      );
      return failure;
    });
    adapting.catch(() => solver.cancel());
  }
  try {
    const serving = { ...execution, stdin: undefined, servesCalls: true, talk: startAdapter };
    return await executeOnce(context, serving, async (run, failure) => {
      const adapterFailure = await adapting;
      return use({ ...run, output }, failure ?? adapterFailure);
    });
  } finally {
    await adapting?.catch(() => undefined);
    output.close();
  }
}

/** As `execute`, for a solution, which may turn out to be a function. */
export function executeSolution<T>(context: StepContext, execution: Execution, use: Use<T>): Promise<T> {
  return withReruns(
    execution,
    (each, review) =>
      executeOnce(context, each, (run, failure) => {
        const isFunction =
          each.functionCall &&
          !failure &&
          run.readReport().hasFunction &&
          fstatSync(run.output.fd).size === 0;
        return isFunction ? callThroughAdapter(context, each, review) : review(run, failure);
      }),
    use,
  );
}
