import { closeSync, fstatSync, writeSync } from 'node:fs';
import { fileSource } from '../compare/bytes.ts';
import type { Limits } from '../problem/model.ts';
import type { Report } from './job.ts';
import { readReport } from './report.ts';
import type { Brokered, NamedFile, RunFacts, RunHandle, RunSpec, Sandbox, ScratchFile } from './sandbox.ts';

/** How often a program can have one input open at once, before the readers share an offset. */
const OFFSETS_A_FILE = 2;

const MAX_CREATED_FILES = 32;
const STDERR_TAIL_BYTES = 8192;
const FRUGAL_TIME_FACTOR = 4;
const FILE_CHECK_INTERVAL_MS = 50;

/** Opens a file for reading, with a new offset each time. */
export type Opener = () => number;

export interface RunContext {
  sandbox: Sandbox;
  signal?: AbortSignal;
}

/** What starts a program. Without `brokered`, the job is one for Node, as `encodeJob` makes it. */
export interface Launch extends Pick<RunSetting, 'contents'> {
  job: string | Uint8Array;
  brokered?: Brokered;
}

export type RunPlan = RunSetting & Launch;

export interface RunSetting {
  limits: Limits;
  isFrugal?: boolean;
  /** Also offered as `/dev/stdin`, and as `input.txt` unless `readable` has that name. */
  stdin?: Opener;
  readable?: Record<string, Opener>;
  /** Files that the program may write, beside `output.txt`. A brokered one may also make files in a folder, whose name ends in `/`. */
  writable?: string[];
  /** What some of the writable files hold at the start. Under any other name, it is a file to read. */
  contents?: Record<string, Buffer>;
  /** Gives the program pipes in place of `stdin` and `output.txt`, and receives them as it starts. */
  talk?: (handle: RunHandle) => void;
}

/** A finished run. Its files are open only until the callback that received it settles. */
export interface Run {
  facts: RunFacts;
  limits: Limits;
  /** `output.txt` if the program wrote to it, and otherwise standard output. */
  output: ScratchFile;
  stderr: ScratchFile;
  written: Record<string, ScratchFile>;
  /** Whether one of those was made at all, if only empty. */
  exists(file: ScratchFile): boolean;
  /** The size of the largest file that it wrote. */
  outputBytes: number;
  readReport(): Report;
}

/** An executable's job. */
export function encodeArguments(args: string[]): string {
  return args.map((arg) => `${arg}\0`).join('');
}

export function stderrTail(run: Run, maxBytes = STDERR_TAIL_BYTES): string {
  const stderr = fileSource(run.stderr.fd);
  return stderr.read(Math.max(0, stderr.size - maxBytes), Math.min(stderr.size, maxBytes)).toString();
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
    const jobBytes = typeof plan.job === 'string' ? Buffer.from(plan.job) : plan.job;
    writeSync(job.fd, jobBytes, 0, jobBytes.length, 0);
    const stdin = plan.stdin ?? scratch().reopen;
    const readable: Record<string, Opener> = {
      ...(!plan.talk && { '/dev/stdin': stdin, 'input.txt': stdin }),
      ...plan.readable,
    };
    const written: Record<string, ScratchFile> = plan.talk ? {} : { 'output.txt': outputTxt };
    const folders = plan.writable?.filter((name) => name.endsWith('/')) ?? [];
    for (const name of plan.writable ?? []) if (!folders.includes(name)) written[name] = scratch();
    const made = new Set<number>();
    for (const [name, bytes] of Object.entries(plan.contents ?? {})) {
      const file = Object.hasOwn(written, name) ? written[name]! : scratch();
      writeSync(file.fd, bytes, 0, bytes.length, 0);
      if (file !== written[name]) readable[name] = file.reopen;
    }
    const files: NamedFile[] = [
      ...Object.entries(readable).map(([name, opener]) => ({
        name,
        fds: Array.from({ length: plan.brokered ? 1 : OFFSETS_A_FILE }, () => open(opener)),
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
      brokered: plan.brokered,
      createFile(name) {
        const hasRoom = Object.keys(written).length < MAX_CREATED_FILES;
        return hasRoom && folders.some((folder) => name.startsWith(folder))
          ? (written[name] = scratch()).fd
          : undefined;
      },
      onChange: (fd, exists) => (exists ? made.add(fd) : made.delete(fd)),
    };
    const handle = sandbox.start(spec);
    plan.talk?.(handle);
    const cancel = (): void => handle.cancel();
    signal?.addEventListener('abort', cancel);

    let peakFileBytes = 0;
    const measureFiles = (): void => {
      peakFileBytes = Math.max(
        peakFileBytes,
        [stdout, stderr, report, ...Object.values(written)].reduce(
          (sum, { fd }) => sum + fstatSync(fd).size,
          0,
        ),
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
      limits: plan.limits,
      exists: ({ fd }) => made.has(fd) || fstatSync(fd).size > 0,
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
