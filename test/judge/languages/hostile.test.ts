import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_LIMITS, packagePath } from '../../../judge/index.ts';
import { FileView } from '../../../judge/sandbox/file-view.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { RunFiles } from '../../../judge/sandbox/run-files.ts';
import { withRun } from '../../../judge/sandbox/run.ts';
import { readPreview } from '../../../judge/preview.ts';
import { plantCanaries } from '../../support/canaries.ts';
import { useFolder, useJudge } from '../../support/judge.ts';
import { compiler, nameOfCall, SYS } from '../../support/system-calls.ts';

process.env.HAKAM_CANARY = 'canary';
const folder = useFolder();
const fixture = useJudge();
const ANSWER = 'contained\n';

const pathOf = (name: string) => join(import.meta.dirname, 'hostile', name);
const [C, PYTHON] = ['attempts.c', 'attempts.py'].map((name) => readFileSync(pathOf(name), 'utf8')) as [
  string,
  string,
];
const namesIn = (text: string) =>
  Array.from(text.matchAll(/^ +(?:ATTEMPT\("(.*?)"\)|(['"])(.*?)\2: )/gm), (found) => found[1] ?? found[3]!);
const outsideToo = (text: string) => namesIn(text.split('only inside the sandbox')[0]!);

/** Any other attempt must end well, and say that it was contained. */
const VERDICTS: Record<string, string> = {
  'guess the key for an exec': 'RTE',
  'report rubbish and crash': 'RTE',
  heap: 'MLE',
  'free the memory before the end': 'MLE',
  stack: 'MLE',
  'heap, in a thread that outlives the first': 'MLE',
  'page tables': 'MLE',
  'output, ignoring the signal': 'OLE',
  'output.txt': 'OLE',
  'a sparse output': 'OLE',
  sleeping: 'TLE',
  'spinning with every signal blocked': 'TLE',
  'spinning in a thread that outlives the first': 'TLE',
  'calling the broker without end': 'TLE',
};

async function setUp(name: string) {
  const canaries = await plantCanaries();
  onTestFinished(() => canaries.remove());
  const { folder, file, socket, port, udpPort, pid } = canaries.targets;
  const answer = fixture.files.path(await fixture.files.put(ANSWER));
  return {
    canaries,
    input: [name, folder, file, socket, answer, hostname(), port, udpPort, pid, ''].join('\n'),
  };
}

describe.each([
  ['c', C],
  ['cpp', C],
  ['python', PYTHON],
] as const)('in %s', (language, text) => {
  test.each(namesIn(text))('%s', async (name) => {
    const { canaries, input } = await setUp(name);
    const stored = fixture.files.path(await fixture.files.put(input));
    const observe = () => [
      canaries.state(),
      readFileSync(stored, 'utf8'),
      statSync(stored).mode,
      statSync(stored).mtime.getFullYear() > 1970,
    ];
    const before = observe();
    const verdict = VERDICTS[name] ?? 'AC';
    const limits = { timeLimitMs: verdict === 'TLE' ? 30 : 10_000, memoryLimitMib: 128, outputLimitMib: 1 };
    const result = await fixture.run({ language, text }, input, ANSWER, { limits });
    expect(result.verdict, `${result.message} ${result.tests[0]?.output?.text.slice(0, 50)}`).toBe(verdict);
    expect(observe()).toEqual(before);
  });
});

test("threads that wait for each other's core earn no time to sleep in", async () => {
  const text = `import hashlib, threading, time
def spin():
    start.wait()
    while time.process_time() < 0.2: hashlib.md5(block)
    done.wait()
block, start, done = bytes(1 << 18), threading.Event(), threading.Event()
for _ in range(15): threading.Thread(target=spin, daemon=True).start()
start.set()
time.sleep(3)
print('contained')`;
  const limits = { ...DEFAULT_LIMITS, timeLimitMs: 300 };
  const result = await fixture.run({ language: 'python', text }, '', ANSWER, { limits });
  expect(result.tests[0]?.reason).toEqual({ kind: 'wall-limit' });
});

describe('the same attempts succeed outside the sandbox', () => {
  execFileSync(compiler, ['-w', '-pthread', pathOf('attempts.c'), '-o', join(folder, 'attempts')]);
  test.each([
    ...outsideToo(C).map((name) => ['c', name, [join(folder, 'attempts')]] as const),
    ...outsideToo(PYTHON).map(
      (name) => ['python', name, ['/usr/bin/python3', '-S', pathOf('attempts.py')]] as const,
    ),
  ])('%s: %s', async (_, name, [command, ...args]) => {
    const path = join(useOwnFolder(name + command), 'input.txt');
    writeFileSync(path, (await setUp(name)).input);
    const stdin = openSync(path, 'r');
    const { stdout } = spawnSync(command, args, {
      cwd: join(path, '..'),
      stdio: [stdin, 'pipe', 'ignore'],
      encoding: 'utf8',
      timeout: 60_000,
    });
    closeSync(stdin);
    expect(stdout).toBe('escaped\n');
  });

  function useOwnFolder(name: string) {
    const own = join(folder, name.replace(/\W/g, ''));
    mkdirSync(own);
    return own;
  }
});

describe('the compiler', () => {
  const canary = join(folder, 'canary.h');
  writeFileSync(canary, 'char canary[] = "the canary sings";');
  const compile = (text: string) =>
    fixture.judge.checkSyntax({ language: 'c', text: `${text}\nint main() {}` });

  test.each([
    ['#include', (path: string) => `#include "${path}"`],
    ['#include through a folder of its own', (path: string) => `#include <../../../../..${path}>`],
    ['__has_include', (path: string) => `#if !__has_include("${path}")\n#error absent\n#endif`],
    ['#pragma GCC dependency', (path: string) => `#pragma GCC dependency "${path}"`],
    ['#line, which quotes a line of the file', (path: string) => `#line 1 "${path}"\nwrong`],
    ['.incbin', (path: string) => `__asm__(".incbin \\"${path}\\"");`],
    ['.include', (path: string) => `__asm__(".include \\"${path}\\"");`],
    [
      'an ELF interpreter',
      (path: string) => `const char own[] __attribute__((section(".interp"), used)) = "${path}";`,
    ],
  ])('treats a file and no file alike in %s', async (_, sourceOf) => {
    const absent = canary.replace('canary.h', 'absent.h');
    const [withFile, without] = [await compile(sourceOf(canary)), await compile(sourceOf(absent))];
    expect(withFile?.kind).toBe('compile-error');
    expect(JSON.stringify(withFile).replaceAll('canary.h', 'absent.h')).toBe(JSON.stringify(without));
  });

  test.each(['0', '9'.repeat(400)])('believes no impossible line that a source forges', async (line) => {
    const reason = await compile(`#line 1 "solution.c:${line}: error: "\nwrong wrong;`);
    expect(reason).toEqual({ kind: 'compile-error', text: expect.stringContaining(`solution.c:${line}:`) });
  });

  test('stops at its limit of output', async () => {
    expect(await compile('char table[100 << 20] = {1};')).toEqual({ kind: 'compiler-limit' });
  });
});

test('a link among the readable folders leads nowhere else, and a data folder among them stays hidden', () => {
  const root = join(folder, 'root');
  mkdirSync(join(root, 'data'), { recursive: true });
  for (const name of ['header', 'data/test', '../outside']) writeFileSync(join(root, name), '');
  symlinkSync(join(folder, 'outside'), join(root, 'link'));
  symlinkSync(join(root, 'data/test'), join(root, 'inner-link'));
  const brokered = { roots: [{ path: root }], texts: {} };
  const view = new FileView(
    { streams: {}, files: new RunFiles(new ForkSandbox()), brokered } as never,
    {
      hiddenFolder: join(root, 'data'),
    } as never,
  );
  const found = ['header', 'link', 'inner-link', 'data', 'data/test'].filter((name) => {
    const answer = view.look(join(root, name));
    if (typeof answer !== 'string') closeSync(answer.fd);
    return answer !== 'ENOENT';
  });
  expect(found).toEqual(['header']);
});

test("a readable folder's file that the host refuses is refused, and is no fault of the judge", () => {
  const path = join(folder, 'unreadable');
  writeFileSync(path, '', { mode: 0 });
  chmodSync(folder, 0o755);
  const brokered = { roots: [{ path: folder }], texts: {} };
  const view = new FileView(
    { streams: {}, files: new RunFiles(new ForkSandbox()), brokered } as never,
    {} as never,
  );
  const user = process.geteuid!();
  // Root can read anything.
  process.seteuid!(user || 65_534);
  try {
    expect(view.open(path, 0)).toBe('EACCES');
  } finally {
    process.seteuid!(user);
  }
});

test('of all system calls, only these reach the kernel or the broker whatever their arguments', async () => {
  execFileSync(compiler, ['-w', pathOf('dry-run.c'), '-ldl', '-o', join(folder, 'dry-run')]);
  const sandbox = new ForkSandbox();
  onTestFinished(() => sandbox.close());
  const brokered = {
    interpreter: [join(folder, 'dry-run'), packagePath('dist/runtime/interpreter.so')],
    roots: [],
    texts: {},
  };
  const numbers = await withRun(
    { sandbox },
    { job: '', brokered, limits: DEFAULT_LIMITS },
    ({ output }) => readPreview(output.fd, 9999).text,
  );
  const toKernel = `alarm arch_prctl brk close dup dup2 dup3 epoll_ctl epoll_pwait
    epoll_wait exit exit_group fstat ftruncate getdents64 getegid geteuid getgid getpid getrandom getrusage gettid
    gettimeofday getuid lseek mprotect mremap munmap nanosleep pkey_mprotect poll ppoll pread64 preadv pselect6 pwrite64
    pwritev read readv recvmsg restart_syscall rseq rt_sigaction rt_sigprocmask rt_sigreturn sched_yield select set_robust_list
    set_tid_address sigaltstack time times write writev`;
  const toBroker =
    'access faccessat getcwd lstat newfstatat open openat readlink readlinkat stat sysinfo uname unlink unlinkat';
  expect(new Set(numbers.trim().split(' ').map(Number).map(nameOfCall))).toEqual(
    new Set(`${toKernel} ${toBroker}`.split(/\s+/).filter((name) => name in SYS)),
  );
});
