import { closeSync, fstatSync, writeSync } from 'node:fs';
import { type NativeCommand, startInBubblewrap } from '../native/bubblewrap.ts';
import type { Limits } from '../problem/model.ts';
import { encodeJob, type JobHeader, type Report } from './job.ts';
import { readReport } from './report.ts';
import type { NamedFile, RunFacts, RunHandle, RunSpec, Sandbox, ScratchFile } from './sandbox.ts';

/** How often a program can have one input open at once, before the readers share an offset. */
const OFFSETS_A_FILE = 2;

const FRUGAL_TIME_FACTOR = 4;
const FILE_CHECK_INTERVAL_MS = 50;

/** Opens a file for reading, with a new offset each time. */
export type Opener = () => number;

export interface RunContext {
  sandbox: Sandbox;
  signal?: AbortSignal;
}

export type RunPlan = RunSetting & ({ header: JobHeader; code: string } | { command: NativeCommand });

export interface RunSetting {
  limits: Limits;
  isFrugal?: boolean;
  /** Also offered as `/dev/stdin`, and as `input.txt` unless `readable` has that name. */
  stdin?: Opener;
  readable?: Record<string, Opener>;
  /** Files that the program may write, beside `output.txt`. For a native one, a name that ends in `/` is a whole folder. */
  writable?: string[];
  /** What some of the writable files hold at the start. Under any other name, it is a file to read. */
  contents?: Record<string, Buffer>;
  /** Gives the program pipes in place of `stdin` and `output.txt`, and receives them as it starts. */
  talk?: (handle: RunHandle) => void;
}

/** A finished run. Its files are open only until the callback that received it settles. */
export interface Run {
  facts: RunFacts;
  /** `output.txt` if the program wrote to it, and otherwise standard output. */
  output: ScratchFile;
  stderr: ScratchFile;
  written: Record<string, ScratchFile>;
  /** The size of the largest file that it wrote. */
  outputBytes: number;
  readReport(): Report;
}

/** Runs one program and hands the result to `use`. Throws the signal's reason if it is aborted. */
export async function withRun<T>(
  { sandbox, signal }: RunContext,
  plan: RunPlan,
  use: (run: Run) => T | Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const cleanUps: (() => void)[] = [];
  function scratch(): ScratchFile {
    const file = sandbox.scratchFile();
    cleanUps.push(() => file.close());
    return file;
  }
  function open(opener: Opener): number {
    const fd = opener();
    cleanUps.push(() => closeSync(fd));
    return fd;
  }

  try {
    const [stdout, stderr, job, report, outputTxt] = [scratch(), scratch(), scratch(), scratch(), scratch()];
    if ('code' in plan) writeSync(job.fd, encodeJob(plan.header, plan.code), 0);
    const stdin = plan.stdin ?? scratch().reopen;
    const readable: Record<string, Opener> = {
      ...(!plan.talk && { '/dev/stdin': stdin, 'input.txt': stdin }),
      ...plan.readable,
    };
    const written: Record<string, ScratchFile> = plan.talk ? {} : { 'output.txt': outputTxt };
    for (const name of plan.writable ?? []) written[name] = scratch();
    for (const [name, bytes] of Object.entries(plan.contents ?? {})) {
      const file = Object.hasOwn(written, name) ? written[name]! : scratch();
      writeSync(file.fd, bytes, 0, bytes.length, 0);
      if (file !== written[name]) readable[name] = file.reopen;
    }
    const files: NamedFile[] = [
      ...Object.entries(readable).map(([name, opener]) => ({
        name,
        fds: Array.from({ length: 'code' in plan ? OFFSETS_A_FILE : 1 }, () => open(opener)),
        isWritable: false,
      })),
      ...Object.entries(written).map(([name, { fd }]) => ({ name, fds: [fd], isWritable: true })),
    ];

    const spec: RunSpec = {
      // A frugal heap is slow to fill. Only with more time does it show whether the fault is memory or time.
      limits: plan.isFrugal
        ? { ...plan.limits, timeLimitMs: FRUGAL_TIME_FACTOR * plan.limits.timeLimitMs }
        : plan.limits,
      isFrugal: plan.isFrugal,
      streams: plan.talk ? 'pipes' : { stdin: open(stdin), stdout: stdout.fd },
      stderr: stderr.fd,
      job: job.fd,
      report: report.fd,
      files,
    };
    const handle = 'code' in plan ? sandbox.start(spec) : startInBubblewrap(spec, plan.command);
    plan.talk?.(handle);
    const cancel = (): void => handle.cancel();
    signal?.addEventListener('abort', cancel);
    const ownFiles = [stdout, stderr, report, ...Object.values(written)];
    let peakFileBytes = 0;
    const measureFiles = (): void => {
      peakFileBytes = Math.max(
        peakFileBytes,
        ownFiles.reduce((sum, { fd }) => sum + fstatSync(fd).size, 0),
      );
    };
    const watch = setInterval(measureFiles, FILE_CHECK_INTERVAL_MS);
    cleanUps.push(() => clearInterval(watch));
    const measured = await handle.facts.finally(() => signal?.removeEventListener('abort', cancel));
    signal?.throwIfAborted();
    measureFiles();
    // Its files live in memory too. The output limit allows for one answer, and the rest is the program's own use.
    const extraKib = Math.max(0, Math.floor(peakFileBytes / 1024) - plan.limits.outputLimitMib * 1024);
    const facts = { ...measured, memoryKib: measured.memoryKib + extraKib };

    const sizes = [outputTxt, stdout, stderr].map(({ fd }) => fstatSync(fd).size);
    return await use({
      facts,
      output: sizes[0] ? outputTxt : stdout,
      stderr,
      written,
      outputBytes: Math.max(...sizes),
      readReport: () => readReport(report.fd),
    });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
