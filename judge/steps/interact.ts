import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '../compile/program.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Preview, Reason } from '../result.ts';
import { type Party, Relay } from '../sandbox/relay.ts';
import type { Run } from '../sandbox/run.ts';
import { type RunHandle, wallLimitMs } from '../sandbox/sandbox.ts';
import { checkerCall, type Question, readRuling, TESTLIB_OUTPUT } from './checker.ts';
import { type ReadyRules, type StepContext, withOpen, withText } from './context.ts';
import { type Execution, executeOnce } from './execute.ts';
import { judgeOutput } from './judge-output.ts';
import { Reruns } from './reruns.ts';
import { stderrOf, usageOf } from './run-summary.ts';

/** After a solution fails, the interactor gets this long to object to the last that it said. */
const GRACE_MS = 250;

export interface Interaction {
  reason?: Reason;
  timeMs: number;
  memoryKib: number;
  stderr: Preview;
  dialogue: Preview;
}

interface Side<End> extends Party {
  ended: Promise<End>;
}

interface SolutionEnd extends Omit<Interaction, 'dialogue'> {
  isToRunAgain: boolean;
}

interface InteractorEnd {
  reason?: Reason;
  ranOutOfTime: boolean;
  /** What a testlib interactor leaves for the checker. */
  result?: Buffer;
}

export function interactorOf({ comparison }: ReadyRules): Program | undefined {
  return comparison.mode === 'interactor' ? comparison.checker : undefined;
}

function startSide<End>(
  context: StepContext,
  execution: Execution,
  read: (run: Run, failure: Reason | undefined) => End,
): Promise<Side<End>> {
  const outputLimitBytes = execution.limits.outputLimitMib * 2 ** 20;
  return new Promise((resolve, reject) => {
    const talk = (handle: RunHandle): void =>
      queueMicrotask(() => resolve({ handle, outputLimitBytes, ended }));
    const ended = executeOnce(context, { ...execution, talk }, read);
    ended.catch(reject);
  });
}

/** Whoever gives up first by their own doing is the one that counts. */
async function arbitrate(
  relay: Relay,
  solution: Side<SolutionEnd>,
  interactor: Side<InteractorEnd>,
): Promise<Reason | undefined> {
  const failure = Promise.all([solution.ended, relay.drained.solution]).then(([{ reason }]) =>
    relay.hasSaidTooMuch('solution') ? ({ kind: 'output-limit' } as const) : reason,
  );
  const ruling = Promise.all([interactor.ended, relay.drained.judge]).then(([end]) => end);
  const early = await Promise.race([ruling, failure.then((reason) => reason && sleep(GRACE_MS, undefined))]);
  if (early) {
    relay.hangUp('solution');
    const isRejected = early.reason && !('credit' in early.reason);
    return isRejected ? early.reason : ((await failure) ?? early.reason);
  }

  const reason = await failure;
  if (reason && reason.kind !== 'wall-limit') return reason;
  relay.hangUp('judge');
  const late = await ruling;
  // The solution is not to blame for a silence in which the interactor was stuck.
  return !reason || late.ranOutOfTime ? late.reason : reason;
}

async function interactOnce(
  context: StepContext,
  [program, interactor]: [Program, Program],
  { limits, comparison }: ReadyRules,
  question: Question,
  reruns: Reruns,
): Promise<SolutionEnd & Interaction> {
  // The interactor must outlast the solution, to be able to wait for it.
  const judgeLimits = { ...TOOL_LIMITS, timeLimitMs: TOOL_LIMITS.timeLimitMs + limits.timeLimitMs };
  const starting = [
    startSide(context, { ...checkerCall(interactor, question), limits: judgeLimits }, (run, failure) => ({
      reason: readRuling(['interactor', interactor], run, failure, question),
      result:
        interactor.convention && withOpen(run.written[TESTLIB_OUTPUT]!.reopen, (fd) => readFileSync(fd)),
      ranOutOfTime: failure?.kind === 'cpu-limit' || failure?.kind === 'wall-limit',
    })),
    startSide(context, { program, limits, isFrugal: reruns.isFrugal }, (run, failure) => ({
      reason: failure?.kind === 'wall-limit' ? { ...failure, wasInDialogue: true as const } : failure,
      ...usageOf(run),
      stderr: stderrOf(run, program),
      isToRunAgain: reruns.isNeededAfter(run.facts, failure),
    })),
  ] as const;
  let relay: Relay | undefined;
  try {
    const [judge, solution] = await Promise.all(starting);
    relay = new Relay({ judge, solution }, wallLimitMs(TOOL_LIMITS));
    let reason = await arbitrate(relay, solution, judge);
    solution.handle.cancel();
    const afterwards = 'checker' in comparison && comparison.afterwards;
    if (!reason && afterwards) {
      reason = await withText(context, (await judge.ended).result ?? '', (result) =>
        judgeOutput(context, { comparison: afterwards }, question, result),
      );
    }
    return { ...(await solution.ended), reason, dialogue: relay.recorder.read() };
  } finally {
    relay?.stop();
    await Promise.allSettled(starting.map(stop));
  }
}

async function stop(starting: Promise<Side<unknown>>): Promise<void> {
  const { handle, ended } = await starting;
  handle.cancel();
  handle.pipes?.output.resume();
  await ended;
}

/** Runs a solution and the interactor, each in its own sandbox, with each one's output as the other's input. */
export async function interact(
  context: StepContext,
  programs: [solution: Program, interactor: Program],
  rules: ReadyRules,
  question: Question,
): Promise<Interaction> {
  const reruns = new Reruns(programs[0], rules.limits);
  for (;;) {
    const { isToRunAgain, ...interaction } = await interactOnce(context, programs, rules, question, reruns);
    if (!isToRunAgain) return interaction;
  }
}
