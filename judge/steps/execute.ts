import { LANGUAGES } from '../languages/index.ts';
import type { Call, Program } from '../languages/language.ts';
import type { Reason } from '../result.ts';
import { type Run, type RunSetting, withRun } from '../sandbox/run.ts';
import { crashOf, limitPassed } from '../verdict.ts';
import type { StepContext } from './context.ts';
import { Reruns } from './reruns.ts';

export interface Execution extends RunSetting, Partial<Omit<Call, 'isPiped'>> {
  program: Program;
}

export type Use<T> = (run: Run, failure: Reason | undefined) => T | Promise<T>;

/** Runs a program, and hands `use` the run and why it failed. */
export function executeOnce<T>(context: StepContext, execution: Execution, use: Use<T>): Promise<T> {
  const { program, args = [], seed, draws, functionCall, servesCalls, ...setting } = execution;
  const language = LANGUAGES[program.language];
  const isPiped = setting.talk && true;
  const launch = language.launch(program.artefact, { args, seed, draws, functionCall, servesCalls, isPiped });
  return withRun(context, { ...setting, ...launch }, async (run) => {
    const { facts, outputBytes } = run;
    const failure = limitPassed(facts, outputBytes, setting.limits);
    if (failure || facts.exitCode === 0) return use(run, failure);
    return use(run, crashOf(facts, await language.explainCrash(context, run, program.artefact)));
  });
}

/** Repeats `runOnce` where `Reruns` says so. */
export async function withReruns<T>(
  execution: Execution,
  runOnce: (execution: Execution, use: Use<{ value: T } | undefined>) => Promise<{ value: T } | undefined>,
  use: Use<T>,
): Promise<T> {
  const reruns = new Reruns(execution.program, execution.limits);
  for (;;) {
    const outcome = await runOnce({ ...execution, isFrugal: reruns.isFrugal }, async (run, failure) =>
      reruns.isNeededAfter(run.facts, failure) ? undefined : { value: await use(run, failure) },
    );
    if (outcome) return outcome.value;
  }
}

/** As `executeOnce`, but a program is run again where `Reruns` says so. */
export function execute<T>(context: StepContext, execution: Execution, use: Use<T>): Promise<T> {
  return withReruns(execution, (each, review) => executeOnce(context, each, review), use);
}
