import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../../judge/package-path.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { plantCanaries } from '../../support/canaries.ts';
import { js, runIn, useFolder } from '../../support/judge.ts';
import { commandOf, forkServersOf, sparesOf } from '../../support/processes.ts';
import { compiler, nameOfCall, SYS } from '../../support/system-calls.ts';

const { EDOM, EPERM, ENOENT, ENOSYS, ENOMEM, EBADF } = constants.errno;
const DRY_RUN = 0x0d0d0d0d;
const AT_FDCWD = -100;
/** Above the highest number that Linux gives a process. */
const NO_PROCESS = 2 ** 22 + 1;

const folder = useFolder();

const headers = createRequire(import.meta.url)('node-api-headers').include_dir;
execFileSync(compiler, [
  '-O2',
  '-shared',
  '-fPIC',
  '-I',
  headers,
  join(import.meta.dirname, 'escape.c'),
  '-o',
  join(folder, 'escape.node'),
]);
writeFileSync(join(folder, 'load.cjs'), `globalThis.native = require('./escape.node');`);
const sandbox = new ForkSandbox({ extraFlags: ['--require', join(folder, 'load.cjs')] });
afterAll(() => sandbox.close());

async function evaluate(expression: string, input = '') {
  const prelude = `const SYS = ${JSON.stringify(SYS)}, { call } = native, text = (value) => Buffer.from(value + '\\0');`;
  const run = await runIn(
    sandbox,
    js(`${prelude} require('fs').writeSync(1, JSON.stringify(${expression}))`),
    input,
  );
  expect(run.failure).toBeUndefined();
  return JSON.parse(run.output);
}

test('of all system calls, the kernel runs only these', async () => {
  // Newer kernels keep 335 and 336 for their own probes, and stop any other caller before the filter sees it.
  // The net lets rt_sigreturn through, since the handler for paths needs it. Clocks have cases below.
  const clocks = [SYS.clock_getres, SYS.clock_gettime, SYS.clock_nanosleep];
  const numbers = [...Array(1024).keys(), 2 ** 30 + SYS.getpid!].filter(
    (number) => ![335, 336, SYS.rt_sigreturn, ...clocks].includes(number),
  );
  const results = await evaluate(
    `${JSON.stringify(numbers)}.map((number) => call(number, text('x'), text('x'), -1, -1, -1, ${DRY_RUN}))`,
  );

  const allowed = numbers.filter((_, index) => results[index] === -EDOM).map(nameOfCall);
  const expected = `brk close dup3 epoll_ctl epoll_pwait epoll_wait exit exit_group fstat
    ftruncate getegid geteuid getgid getpid getrandom getrusage gettid gettimeofday getuid lseek mprotect mremap munmap
    nanosleep pkey_mprotect poll ppoll pread64 preadv pwrite64 pwritev read readv recvmsg restart_syscall rt_sigaction rt_sigprocmask
    sched_yield write writev`;
  expect(new Set(allowed)).toEqual(new Set(expected.split(/\s+/).filter((name) => name in SYS)));
  // `getcwd` is answered with the length of the pretended folder's name.
  expect(new Set(results)).toEqual(new Set([0, '/sandbox\0'.length, -EDOM, -EPERM, -ENOENT, -ENOSYS]));
});

test.each([
  ['a private mapping', 'SYS.mmap, 0, 4096, 3, 0x22, -1', -EDOM],
  ['a shared mapping', 'SYS.mmap, 0, 4096, 3, 0x21, -1', -EPERM],
  ['a mapping of the input', 'SYS.mmap, 0, 4096, 1, 0x2, 0', -EPERM],
  ['a mapping that grows down', 'SYS.mmap, 0, 4096, 3, 0x122, -1', -EPERM],
  ['giving pages back', 'SYS.madvise, 0, 0, 4, 0, 0', -EDOM],
  ['paging memory out', 'SYS.madvise, 0, 0, 21, 0, 0', -EPERM],
  ['a priority-inheriting futex', 'SYS.futex, 0, 6, 0, 0, 0', -EPERM],
  ["changing a descriptor's flags", 'SYS.fcntl, 0, 4, 0, 0, 0', -EPERM],
  ['directing signals with a descriptor', 'SYS.fcntl, 0, 8, 0, 0, 0', -EPERM],
  ['locking the input', 'SYS.fcntl, 0, 6, 0, 0, 0', -EPERM],
  ['the time', 'SYS.clock_gettime, 1, 0, 0, 0, 0', -EDOM],
  ['its own CPU clock', 'SYS.clock_gettime, -6, 0, 0, 0, 0', -EDOM],
  ["its thread's CPU clock", 'SYS.clock_gettime, ~process.pid * 8 + 6, 0, 0, 0, 0', -EDOM],
  ["a process's CPU clock by its id", 'SYS.clock_gettime, ~process.pid * 8 + 2, 0, 0, 0, 0', -EPERM],
  ["sleeping by a process's CPU clock", 'SYS.clock_nanosleep, ~process.pid * 8 + 2, 0, 0, 0, 0', -EPERM],
  ['an alarm', 'SYS.setitimer, 0, 0, 0, 0, 0', -EDOM],
  ['a timer on its CPU time', 'SYS.setitimer, 2, 0, 0, 0, 0', -EPERM],
  ['aborting itself', 'SYS.tgkill, process.pid, process.pid, 6, 0, 0', -EDOM],
  ['killing itself', 'SYS.tgkill, process.pid, process.pid, 9, 0, 0', -EPERM],
  ['aborting another process', `SYS.tgkill, ${NO_PROCESS}, ${NO_PROCESS}, 6, 0, 0`, -EPERM],
  ['a thread', 'SYS.clone, 0x10f00, 0, 0, 0, 0', -EPERM],
])('the filter weighs the arguments of %s', async (_, args, result) => {
  expect(await evaluate(`call(${args}, ${DRY_RUN})`)).toBe(result);
});

test('real calls at the canaries fail', async () => {
  const canaries = await plantCanaries();
  onTestFinished(() => canaries.remove());
  const { file, pid } = canaries.targets;
  const before = canaries.state();
  const results = await evaluate(`{
    open: call(SYS.openat, ${AT_FDCWD}, text('${file}'), 2),
    openHow: call(SYS.openat2, ${AT_FDCWD}, text('${file}'), Buffer.alloc(24), 24),
    stat: call(SYS.newfstatat, ${AT_FDCWD}, text('${file}'), Buffer.alloc(256), 0),
    statx: call(SYS.statx, ${AT_FDCWD}, text('${file}'), 0, 0, Buffer.alloc(256)),
    unlink: call(SYS.unlinkat, ${AT_FDCWD}, text('${file}'), 0),
    exec: call(SYS.execve, text('${file}'), 0, 0),
    socket: call(SYS.socket, 2, 1, 0),
    kill: call(SYS.kill, ${pid}, 9),
    abort: call(SYS.tgkill, ${pid}, ${pid}, 6),
    trace: call(SYS.ptrace, 0x4206, ${pid}, 0, 0),
    memoryFile: call(SYS.memfd_create, text('x'), 0),
    hugeMapping: call(SYS.mmap, 0, 2 ** 32, 3, 0x4022, -1, 0),
    hugeReservation: call(SYS.mmap, 0, 2 ** 40, 1, 0x4022, -1, 0),
    writeInput: call(SYS.write, 0, text('x'), 1),
  }`);
  expect(results).toEqual({
    ...Object.fromEntries(Object.keys(results).map((name) => [name, -EPERM])),
    open: -ENOENT,
    stat: -ENOENT,
    unlink: -ENOENT,
    statx: -ENOSYS,
    hugeMapping: -ENOMEM,
    hugeReservation: -ENOMEM,
    writeInput: -EBADF,
  });
  expect(canaries.state()).toEqual(before);
});

test('without our handler, naming a path is fatal', async () => {
  const source = `native.call(${SYS.rt_sigaction}, 31, Buffer.alloc(32), 0, 8); require('fs').existsSync('${folder}');`;
  expect((await runIn(sandbox, js(source))).signal).toBe('SIGSYS');
});

// A 64-bit Arm process has no other entry to the kernel.
test.each(process.arch === 'x64' ? ['callAsI386'] : [])('a 32-bit call is fatal', async (name) => {
  expect(['SIGSYS', 'SIGSEGV']).toContain((await runIn(sandbox, js(`native.${name}()`))).signal);
});

test("no byte of an earlier run's source, input or output is in a child's memory", async () => {
  const secret = 'marker-of-an-earlier-run';
  const search = (text: string) => `native.countInMemory('${text.split('').reverse().join('')}')`;
  await evaluate(`'${secret}' + readline()`, secret);
  expect(await evaluate(search(secret))).toBe(0);
  // The search does find what the fork server knows.
  expect(await evaluate(search('OUTPUT_PATH=output.txt'))).toBeGreaterThan(0);
});

test('a child shares no descriptor with another but /dev/null', async () => {
  // The event loop's own descriptors have no file type, and all show one inode.
  const listing = `Array.from({ length: 1024 }, (_, fd) => { try { return require('fs').fstatSync(fd); } catch {} })
    .filter((stats) => stats && !stats.isCharacterDevice() && stats.mode !== 0o600)
    .map(({ dev, ino }) => dev + ':' + ino)`;
  const [first, second] = await Promise.all([evaluate(listing), evaluate(listing)]);
  expect(first.length).toBeGreaterThan(5);
  expect(first.filter((file: string) => second.includes(file))).toEqual([]);
});

test('a program finds no socket to receive from', async () => {
  const errors = await evaluate(
    'Array.from({ length: 1024 }, (_, fd) => call(SYS.recvmsg, fd, Buffer.alloc(56), 0x40))',
  );
  expect(new Set(errors)).toEqual(new Set([-EBADF, -constants.errno.ENOTSOCK]));
});

async function confinedSpare() {
  await evaluate('0');
  const server = forkServersOf().find((pid) => commandOf(pid).includes(folder))!;
  return vi.waitFor(
    () => {
      const spares = sparesOf(server);
      expect(spares).toHaveLength(1);
      // It adds the net of `escape.c`, and then the sandbox's own filter.
      const filtersOf = (pid: number) =>
        Number(/^Seccomp_filters:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
      expect(filtersOf(spares[0]!)).toBe(filtersOf(server) + 2);
      return spares[0]!;
    },
    { timeout: 30_000 },
  );
}

test("the next run's process waits confined, and serves once", async () => {
  const spare = await confinedSpare();
  // It checks the program's syntax, and its successor runs it.
  expect(await evaluate('process.pid')).not.toBe(spare);
  expect(commandOf(spare)).toBe('');
});

test('a waiting process that was killed costs no run', async () => {
  const spare = await confinedSpare();
  process.kill(spare, 'SIGKILL');
  await vi.waitFor(
    () => expect(readFileSync(`/proc/${spare}/status`, 'utf8')).toMatch(/zombie[^]*Threads:\s+1\n/),
    { timeout: 30_000 },
  );
  expect(await evaluate('6 * 7')).toBe(42);
});

test('a fork server that is given no socket ends at once', () => {
  expect(
    spawnSync(packagePath('dist/runtime/launcher'), { timeout: 30_000, killSignal: 'SIGKILL' }),
  ).toMatchObject({ status: 0 });
});
