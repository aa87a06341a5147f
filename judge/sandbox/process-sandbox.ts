import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { packagePath } from '../package-path.ts';
import { readPreview } from '../preview.ts';
import { heapFlags, RUNTIME_FLAGS } from './node-flags.ts';
import {
  type NamedFile,
  type NodeSpec,
  type RunFacts,
  type RunHandle,
  type RunSpec,
  type Sandbox,
  SandboxFault,
  type ScratchFile,
  wallLimitMs,
} from './sandbox.ts';

const WATCH_INTERVAL_MS = 50;
/** Within the 8 MiB that Linux and macOS give a process. Windows gives 1 MiB, which is V8's default. */
const STACK_FLAGS = process.platform === 'win32' ? [] : ['--stack-size=7000'];

const PIPES = { stdin: 'pipe', stdout: 'pipe' } as const;

/** What a run shares with its handle. */
interface Control {
  isCancelled: boolean;
  wallLimitMs: number;
  child?: ChildProcess;
}

function makeFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'hakam-')));
}

function spellings(folder: string, name: string): [string, string] {
  return [join(folder, name), join(folder, dirname(name), basename(name).toUpperCase())];
}

function layOut(folder: string, { name, fds, isWritable }: NamedFile): void {
  if (name.startsWith('/')) return;
  const [lower, upper] = spellings(folder, name);
  fs.mkdirSync(dirname(lower), { recursive: true });
  if (isWritable && fs.fstatSync(fds[0]!).size === 0) return;
  fs.writeFileSync(lower, fs.readFileSync(fds[0]!));
  if (!isWritable && !fs.existsSync(upper)) fs.copyFileSync(lower, upper);
}

function writtenPath(folder: string, file: NamedFile): string | undefined {
  return file.isWritable ? spellings(folder, file.name).find((path) => fs.existsSync(path)) : undefined;
}

function largestOutputBytes(folder: string, spec: NodeSpec): number {
  const paths = spec.named.flatMap((file) => writtenPath(folder, file) ?? []);
  return Math.max(
    ...[spec.streams === 'pipes' ? [] : spec.streams.stdout, spec.stderr]
      .flat()
      .map((fd) => fs.fstatSync(fd).size),
    ...paths.map((path) => fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0),
  );
}

/**
 * The fallback where the fork sandbox cannot run: a fresh Node process a test, with time and heap limits.
 * It protects nothing, and takes the process's word for its CPU time and memory.
 */
export class ProcessSandbox implements Sandbox {
  scratchFile(): ScratchFile {
    const folder = makeFolder();
    const path = join(folder, 'scratch');
    const fd = fs.openSync(path, 'w+');
    return {
      fd,
      reopen: () => fs.openSync(path, 'r'),
      close() {
        fs.closeSync(fd);
        fs.rmSync(folder, { recursive: true, force: true });
      },
    };
  }

  start(spec: RunSpec): RunHandle {
    if ('brokered' in spec) throw new SandboxFault('Only JavaScript and TypeScript run without the sandbox');
    const control: Control = { isCancelled: false, wallLimitMs: wallLimitMs(spec.limits) };
    const facts = this.#run(spec, control);
    const { stdin: input, stdout: output } = control.child ?? {};
    input?.on('error', () => undefined);
    return {
      facts,
      cancel: () => void (control.isCancelled = true),
      excuse: (wallMs) => void (control.wallLimitMs += wallMs),
      pipes: input && output ? { input, output } : undefined,
    };
  }

  close(): void {
    // Each run cleans up after itself.
  }

  async #run(spec: NodeSpec, control: Control): Promise<RunFacts> {
    const folder = makeFolder();
    const usage = this.scratchFile();
    let watch: NodeJS.Timeout | undefined;
    try {
      for (const file of spec.named) layOut(folder, file);
      const flags = [
        ...RUNTIME_FLAGS,
        ...STACK_FLAGS,
        ...heapFlags(spec.limits.memoryLimitMib, spec.isFrugal),
      ];
      const { stdin, stdout } = spec.streams === 'pipes' ? PIPES : spec.streams;
      const startedMs = performance.now();
      const child = spawn(process.execPath, [...flags, packagePath('dist/runtime/unconfined-main.cjs')], {
        cwd: folder,
        env: { TZ: 'UTC', OUTPUT_PATH: 'output.txt' },
        stdio: [stdin, stdout, spec.stderr, spec.job, spec.report, usage.fd],
      });
      control.child = child;
      let stoppedFor: RunFacts['stoppedFor'];
      watch = setInterval(() => {
        if (control.isCancelled) stoppedFor ??= 'cancel';
        if (performance.now() - startedMs > control.wallLimitMs) stoppedFor ??= 'wall';
        if (stoppedFor || largestOutputBytes(folder, spec) > spec.limits.outputLimitMib * 2 ** 20) {
          child.kill('SIGKILL');
        }
      }, WATCH_INTERVAL_MS);
      const [exitCode, signal] = (await once(child, 'exit')) as [number | null, string | null];
      const wallMs = performance.now() - startedMs;

      for (const file of spec.named) {
        const path = writtenPath(folder, file);
        if (!path) continue;
        const bytes = fs.readFileSync(path);
        fs.ftruncateSync(file.fds[0]!);
        fs.writeSync(file.fds[0]!, bytes, 0, bytes.length, 0);
      }
      const [cpuUs = 0, memoryKib = 0] = readPreview(usage.fd, 64).text.split(' ').map(Number);
      const cpuMs = stoppedFor ? wallMs : cpuUs / 1000;
      return {
        cpuMs,
        wallMs,
        memoryKib,
        exitCode: exitCode ?? undefined,
        signal: signal ?? undefined,
        stoppedFor,
      };
    } finally {
      clearInterval(watch);
      usage.close();
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }
}
