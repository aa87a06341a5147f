// What the host lacks or refuses must never pass for a program's own failure.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { DEFAULT_LIMITS, LANGUAGES, packagePath } from '../../../judge/index.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { encodeJob } from '../../../judge/sandbox/job.ts';
import { encodeArguments, withRun } from '../../../judge/sandbox/run.ts';
import { type RunHandle, SandboxFault } from '../../../judge/sandbox/sandbox.ts';
import { useFolder } from '../../support/judge.ts';
import { python } from '../../support/native.ts';

const folder = useFolder();
const sandbox = new ForkSandbox();
afterAll(() => sandbox.close());

const PYTHON = '/usr/bin/python3';
const limits = { ...DEFAULT_LIMITS, timeLimitMs: 20_000 };

test("a user's descriptors on their way to other processes do not stop a run", () => {
  // Root is exempt until it drops CAP_SYS_ADMIN and CAP_SYS_RESOURCE.
  const crowd = `import array, ctypes, socket, subprocess, sys
for capability in (21, 24): ctypes.CDLL(None).prctl(24, ctypes.c_ulong(capability))
ends = socket.socketpair()
for _ in range(3): ends[0].sendmsg([b'x'], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array('i', [0] * 100))])
subprocess.call(sys.argv[1:])`;
  const source = join(folder, 'sum.py');
  writeFileSync(source, 'print(sum(map(int, input().split())))');
  const judge = ['judge', 'a-plus-b', source, '--json', '--workers', '1', '--cache', folder];
  const { stdout, stderr } = spawnSync(
    PYTHON,
    ['-c', crowd, process.execPath, packagePath('dist/cli/main.js'), ...judge],
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] },
  );
  expect(stdout ? JSON.parse(stdout) : stderr).toMatchObject({ verdict: 'AC' });
});

test('an executable that the host refuses is a fault, and a malformed one is not', async () => {
  const run = (mode: number) => {
    const executable = join(folder, `text-${mode}`);
    writeFileSync(executable, 'no program', { mode });
    const brokered = { executable, roots: [], texts: {} };
    return withRun({ sandbox }, { job: encodeArguments(['text']), brokered, limits }, ({ facts }) => facts);
  };
  await expect(run(0o600)).rejects.toThrow(SandboxFault);
  expect(await run(0o700)).toMatchObject({ exitCode: 127 });
});

test('a broker that has no descriptor left reports a fault', async () => {
  const setOwnLimit = `import resource, sys
limits = resource.prlimit(${process.pid}, resource.RLIMIT_NOFILE)
for line in sys.stdin:
    resource.prlimit(${process.pid}, resource.RLIMIT_NOFILE, (3, limits[1]))
    print(flush=True)
resource.prlimit(${process.pid}, resource.RLIMIT_NOFILE, limits)`;
  const limiter = spawn(PYTHON, ['-c', setOwnLimit]);
  const draft = await LANGUAGES.python.compile(
    { sandbox } as never,
    python(`print(flush=True); input(); open('/dev/null')`) as never,
    limits,
  );
  const launch = LANGUAGES.python.launch((draft as { artefact: never }).artefact, { args: [] } as never);
  const talk = ({ pipes }: RunHandle) => {
    pipes!.output.once('data', () => limiter.stdin.write('\n'));
    limiter.stdout.once('data', () => pipes!.input.write('\n'));
  };
  const outcome = await withRun({ sandbox }, { ...launch, limits, talk }, ({ facts }) => facts).catch(
    (error: unknown) => error,
  );
  limiter.stdin.end();
  await once(limiter, 'close');
  expect(outcome).toBeInstanceOf(SandboxFault);
});

test('a server whose first run could not be made is replaced', async () => {
  const plan = { job: encodeJob({ action: 'run', format: 'commonjs', args: [] }, ''), limits };
  const files = {
    sandbox: { scratchFile: sandbox.scratchFile.bind(sandbox), start: sandbox.start.bind(sandbox) },
  };
  const run = () => withRun(files as never, plan, ({ facts }) => facts);
  vi.spyOn(sandbox, 'scratchFile').mockImplementationOnce(() => {
    throw new Error('no descriptor');
  });
  await expect(run()).rejects.toThrow('no descriptor');
  expect(await run()).toMatchObject({ exitCode: 0 });
});
