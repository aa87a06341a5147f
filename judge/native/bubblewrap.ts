import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { posix } from 'node:path';
import { readPreview } from '../preview.ts';
import { WORKING_FOLDER } from '../sandbox/job.ts';
import {
  cpuCutoffMs,
  type RunFacts,
  type RunHandle,
  type RunSpec,
  SandboxFault,
  signalName,
  wallLimitMs,
} from '../sandbox/sandbox.ts';
import { confinement, SUPERVISOR } from './toolchain.ts';

const WATCH_INTERVAL_MS = 50;
/** Room for libraries, thread stacks and arrays that are never touched. */
const SPARE_ADDRESS_SPACE_MIB = 512;
/** Time spent waiting for a core cannot be told from outside, so the wall limit allows for it. */
const WALL_FACTOR = 2;
const REPORT_FD = 3;

export interface NativeCommand {
  argv: string[];
  /** Only a compiler may. */
  mayFork?: boolean;
}

/** A program gets copies of its files, and no descriptor through which it could change a stored one. */
function argumentsOf({ limits, streams, files }: RunSpec, { argv, mayFork }: NativeCommand): string[] {
  const placed = files.map(({ name, isWritable }, index) => ({
    path: posix.resolve(WORKING_FOLDER, name) + (name.endsWith('/') ? '/' : ''),
    fd: String(REPORT_FD + 1 + index),
    isWritable,
  }));
  return [
    confinement(),
    ['--dir', WORKING_FOLDER, '--chdir', WORKING_FOLDER],
    ...placed.map(({ path, fd, isWritable }) =>
      isWritable ? ['--dir', posix.dirname(path)] : ['--file', fd, path],
    ),
    [SUPERVISOR, REPORT_FD, cpuCutoffMs(limits), (limits.memoryLimitMib + SPARE_ADDRESS_SPACE_MIB) * 1024],
    // One byte more, so that a file's size shows whether the limit was passed.
    [limits.outputLimitMib * 2 ** 20 + 1, limits.memoryLimitMib * 1024, mayFork ? 1 : 0],
    [streams === 'pipes' ? '' : '/dev/stdin'],
    ...placed.filter(({ isWritable }) => isWritable).map(({ path, fd }) => [path, fd]),
    ['--', ...argv],
  ]
    .flat()
    .map(String);
}

function readFacts(spec: RunSpec, wallMs: number, stoppedFor: RunFacts['stoppedFor']): RunFacts {
  const [exitCode, signal, cpuUs, peakKib, stop] = readPreview(spec.report, 200).text.split(' ');
  if (stop === undefined) {
    if (stoppedFor) return { cpuMs: 0, wallMs, memoryKib: 0, signal: 'SIGKILL', stoppedFor };
    throw new SandboxFault(`Bubblewrap failed. ${readPreview(spec.stderr, 200).text}`);
  }
  return {
    cpuMs: Number(cpuUs) / 1000,
    wallMs,
    memoryKib: Number(peakKib),
    ...(signal === '0' ? { exitCode: Number(exitCode) } : { signal: signalName(Number(signal)) }),
    stoppedFor: stop === 'cpu' || stop === 'memory' ? stop : undefined,
  };
}

/** As `Sandbox.start`, for a program that is not JavaScript. */
export function startInBubblewrap(spec: RunSpec, command: NativeCommand): RunHandle {
  const { streams, stderr, report, files } = spec;
  const standard = streams === 'pipes' ? (['pipe', 'pipe'] as const) : (['ignore', streams.stdout] as const);
  const startedMs = performance.now();
  const child = spawn('bwrap', argumentsOf(spec, command), {
    env: { PATH: process.env.PATH },
    stdio: [...standard, stderr, report, ...files.map(({ fds }) => fds[0]!)],
    // A Ctrl+C meant for Hakam cannot then pass for a program's crash.
    detached: true,
  });
  let allowedMs = WALL_FACTOR * wallLimitMs(spec.limits);
  let stoppedFor: RunFacts['stoppedFor'];
  const watch = setInterval(() => {
    if (performance.now() - startedMs > allowedMs) stoppedFor ??= 'wall';
    if (stoppedFor) child.kill('SIGKILL');
  }, WATCH_INTERVAL_MS);
  const { stdin: input, stdout: output } = child;
  input?.on('error', () => undefined);
  return {
    facts: once(child, 'exit')
      .finally(() => clearInterval(watch))
      .then(() => readFacts(spec, performance.now() - startedMs, stoppedFor)),
    cancel: () => void (stoppedFor ??= 'cancel'),
    excuse: (wallMs) => void (allowedMs += wallMs),
    pipes: input && output ? { input, output } : undefined,
  };
}
