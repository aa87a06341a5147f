import { fileSource } from '../compare/bytes.ts';
import type { Program } from '../compile/program.ts';
import { errorHeadline, StackMapper } from '../compile/stack.ts';
import { openersOf } from '../native/compile.ts';
import type { Reason } from '../result.ts';
import { dataFilesOf, type FunctionCall } from '../sandbox/job.ts';
import { type Run, type RunContext, type RunPlan, type RunSetting, withRun } from '../sandbox/run.ts';
import { type CrashClaims, failureOf } from '../verdict.ts';

import { Reruns } from './reruns.ts';

const STDERR_TAIL_BYTES = 8192;

const REFUSED_ALLOCATION = /^RangeError.*(allocation failed|allocate memory|Out of memory|Unable to grow)/;
const FATAL_ALLOCATION =
  /out of memory|Allocation failed|Fatal process OOM|bad_alloc|invalid (array|table) (length|size)|invalid size error|MemoryError/i;

export interface Execution extends RunSetting {
  program: Program;
  args?: string[];
  seed?: number;
  functionCall?: FunctionCall;
}

export function stderrTail(run: Run, maxBytes = STDERR_TAIL_BYTES): string {
  const stderr = fileSource(run.stderr.fd);
  return stderr.read(Math.max(0, stderr.size - maxBytes), Math.min(stderr.size, maxBytes)).toString();
}

function readClaims(run: Run, program: Program): CrashClaims {
  if (run.facts.signal || program.native) return { wasRefusedMemory: FATAL_ALLOCATION.test(stderrTail(run)) };
  const { error, advice } = run.readReport();
  if (error === undefined) return { wasRefusedMemory: false };
  const text = errorHeadline(error);
  const location = new StackMapper(program).firstLocation(error);
  return {
    wasRefusedMemory: REFUSED_ALLOCATION.test(text),
    exception: { kind: 'exception', text, location, advice },
  };
}

type Use<T> = (run: Run, failure: Reason | undefined) => T | Promise<T>;

function planOf({ program, args = [], seed, functionCall, ...rest }: Execution): RunPlan {
  const { native, format, code, included } = program;
  if (native) {
    const readable = { ...rest.readable, ...openersOf(native.files) };
    return { ...rest, readable, command: { argv: [...native.argv, ...args] } };
  }
  return {
    ...rest,
    ...(included && { contents: dataFilesOf(included) }),
    code,
    header: { action: 'run', included, format, args, seed, functionCall, isPiped: rest.talk && true },
  };
}

/** Runs a program, and hands `use` the run and why it failed. */
export function executeOnce<T>(context: RunContext, execution: Execution, use: Use<T>): Promise<T> {
  return withRun(context, planOf(execution), (run) =>
    use(
      run,
      failureOf(run.facts, run.outputBytes, execution.limits, () => readClaims(run, execution.program)),
    ),
  );
}

/** As `executeOnce`, but a program is run again where `Reruns` says so. */
export async function execute<T>(context: RunContext, execution: Execution, use: Use<T>): Promise<T> {
  const reruns = new Reruns(execution.program, execution.limits);
  for (;;) {
    const outcome = await executeOnce(
      context,
      { ...execution, isFrugal: reruns.isFrugal },
      async (run, failure) =>
        reruns.isNeededAfter(run.facts, failure) ? undefined : { value: await use(run, failure) },
    );
    if (outcome) return outcome.value;
  }
}
