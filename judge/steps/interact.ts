import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '../languages/language.ts';
import { limitsFor, TOOL_LIMITS } from '../problem/model.ts';
import type { Preview, Reason } from '../result.ts';
import { type Party, Relay } from '../sandbox/relay.ts';
import type { Run } from '../sandbox/run.ts';
import { type RunHandle, wallLimitMs } from '../sandbox/sandbox.ts';
import { checkerCall, type Question, readRuling, type Ruling, TESTLIB_OUTPUT } from './checker.ts';
import { type ReadyRules, type StepContext, withOpen, withText } from './context.ts';
import { type Execution, executeOnce } from './execute.ts';
import { judgeOutput } from './judge-output.ts';
import { Reruns } from './reruns.ts';
import { stderrOf, usageOf } from './run-summary.ts';

/** After a solution fails, the interactor gets this long to object to the last that it said. */
const GRACE_MS = 250;
/** An interactor that takes less than this cannot have cost the solution its wall time. */
const BUSY_MS = 250;

export interface Interaction extends Ruling {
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

interface InteractorEnd extends Ruling {
  cpuMs: number;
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

interface Arbitration {
  reason?: Reason;
  /** The solution's wall time ran out, and the interactor may have used it up. */
  wasKeptWaiting?: boolean;
}

/** Whoever gives up first by their own doing is the one that counts. */
async function arbitrate(
  relay: Relay,
  solution: Side<SolutionEnd>,
  interactor: Side<InteractorEnd>,
): Promise<Arbitration> {
  const failure = Promise.all([solution.ended, relay.drained.solution]).then(([{ reason }]) =>
    relay.hasSaidTooMuch('solution') ? ({ kind: 'output-limit' } as const) : reason,
  );
  const ruling = Promise.all([interactor.ended, relay.drained.judge]).then(([end]) => end);
  const early = await Promise.race([ruling, failure.then((reason) => reason && sleep(GRACE_MS, undefined))]);
  if (early) {
    relay.hangUp('solution');
    const isRejected = early.reason && !('credit' in early.reason);
    const reason = isRejected ? early.reason : ((await failure) ?? early.reason);
    return { reason, wasKeptWaiting: reason?.kind === 'wall-limit' && early.cpuMs > BUSY_MS };
  }

  const reason = await failure;
  if (reason && reason.kind !== 'wall-limit') return { reason };
  const hungUpMs = performance.now();
  relay.hangUp('judge');
  const late = await ruling;
  // The solution is not to blame for a silence in which the interactor was stuck.
  if (!reason || late.ranOutOfTime) return { reason: late.reason };
  // An interactor that was itself waiting ends as soon as its input does.
  return { reason, wasKeptWaiting: late.cpuMs > BUSY_MS || performance.now() - hungUpMs > BUSY_MS };
}

async function interactOnce(
  context: StepContext,
  [program, interactor]: [Program, Program],
  rules: ReadyRules,
  question: Question,
  { reruns, extraWallMs }: { reruns: Reruns; extraWallMs: number },
): Promise<SolutionEnd & Interaction & Arbitration> {
  const [limits, { comparison }] = [limitsFor(rules, program.language), rules];
  // The interactor must outlast the solution, to be able to wait for it.
  const judgeLimits = { ...TOOL_LIMITS, timeLimitMs: TOOL_LIMITS.timeLimitMs + limits.timeLimitMs };
  const starting = [
    startSide(
      context,
      { ...checkerCall(interactor, rules, question), limits: judgeLimits },
      (run, failure) => ({
        ...readRuling(['interactor', interactor], rules, question, run, failure),
        cpuMs: run.facts.cpuMs,
        result:
          interactor.convention && withOpen(run.written[TESTLIB_OUTPUT]!.reopen, (fd) => readFileSync(fd)),
        ranOutOfTime: failure?.kind === 'cpu-limit' || failure?.kind === 'wall-limit',
      }),
    ),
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
    if (extraWallMs > 0) for (const { handle } of [judge, solution]) handle.excuse(extraWallMs);
    const arbitration = await arbitrate(relay, solution, judge);
    solution.handle.cancel();
    const end = { ...(await solution.ended), ...arbitration, dialogue: relay.recorder.read() };
    if (end.reason) return end;
    const { result = '', score, nextPass } = await judge.ended;
    const afterwards = 'checker' in comparison && comparison.afterwards;
    const ruling = afterwards
      ? await withText(context, result, (output) =>
          judgeOutput(context, { ...rules, comparison: afterwards }, question, output),
        )
      : { score, nextPass };
    return { ...end, ...ruling };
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
  const reruns = new Reruns(programs[0], limitsFor(rules, programs[0].language));
  let extraWallMs = 0;
  for (;;) {
    const { isToRunAgain, wasKeptWaiting, ...interaction } = await interactOnce(
      context,
      programs,
      rules,
      question,
      { reruns, extraWallMs },
    );
    // The interactor has a time of its own. It is granted only now, so that a plain deadlock still ends soon.
    if (wasKeptWaiting && extraWallMs === 0) extraWallMs = wallLimitMs(TOOL_LIMITS);
    else if (!isToRunAgain) return interaction;
  }
}
