import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { js, SUM, useFolder, useJudge } from '../../support/judge.ts';
import { cpp, python } from '../../support/native.ts';

const folder = useFolder();
const fixture = useJudge(2);
const checking = (checker, more = {}) => ({ comparison: { mode: 'checker', checker, ...more } });

describe('a compiled program', () => {
  const probe = cpp(
    `#include <cstdio>
     #include <cstdlib>
     #include <cstring>
     #include <ctime>
     #include <unistd.h>
     #include "word.h"
     void *kept;
     int deep(int n) { volatile char pad[100] = {1}; return n ? deep(n - 1) + pad[0] : 0; }
     int main() {
       char what = getchar();
       if (what == 'l') for (time_t end = time(0) + 60; time(0) < end;);
       if (what == 's') sleep(60);
       if (what == 'm') memset(kept = malloc(200 << 20), 1, 200 << 20);
       if (what == 'o') for (int i = 0; i < 1 << 22; i++) puts("flood");
       if (what == 'a') abort();
       if (what == 'r') deep(500000);
       if (what == 'f') freopen("output.txt", "w", stdout);
       puts(WORD);
       return what == 'e' ? 139 : 0;
     }`,
    { files: { 'word.h': '#define WORD "ok"' } },
  );

  test.each([
    ['-', 'AC', undefined],
    ['recursion', 'AC', undefined],
    ['file', 'AC', undefined],
    ['loop', 'TLE', { kind: 'cpu-limit' }],
    ['sleep', 'TLE', { kind: 'wall-limit' }],
    ['memory', 'MLE', { kind: 'memory-limit' }],
    ['output', 'OLE', { kind: 'output-limit' }],
    ['abort', 'RTE', { kind: 'signal', signal: 'SIGABRT', location: { line: 15 } }],
    ['exit', 'RTE', { kind: 'exit-code', exitCode: 139 }],
  ])('on %s gets %s', async (input, verdict, reason) => {
    const limits = { timeLimitMs: verdict === 'TLE' ? 100 : 5000, memoryLimitMib: 128, outputLimitMib: 1 };
    const { tests } = await fixture.run(probe, input, 'ok', { limits });
    expect([tests[0].verdict, tests[0].reason]).toEqual([verdict, reason]);
  });

  test('is compiled under a later standard if it needs one, and otherwise says what is wrong', async () => {
    expect(
      await fixture.judge.checkSyntax(cpp('template <class T> concept Any = true; int main() {}')),
    ).toBeUndefined();
    expect((await fixture.judge.checkSyntax(cpp('int main() { oops; }'))).text).toMatch(/^main.cpp:1.*oops/m);
    expect((await fixture.judge.checkSyntax(python('print "old"'))).text).toContain('SyntaxError');
  });
});

describe('confinement', () => {
  const canary = join(folder, 'canary.h');
  writeFileSync(canary, 'int main() {}');

  test('keeps a program from files, the network and new processes, but not from threads', async () => {
    let connections = 0;
    const listener = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
    onTestFinished(() => void listener.close());
    await new Promise((resolve) => listener.once('listening', resolve));
    const attempts = python(`
import os, socket, threading
def refused(attempt):
    try: attempt()
    except OSError: return True
print(all(map(refused, [
    lambda: open('${canary}'),
    lambda: open('${canary}.new', 'w'),
    lambda: os.listdir('${fixture.files.directory}'),
    lambda: socket.create_connection(('127.0.0.1', ${listener.address().port}), 2),
    lambda: os.fork() or os._exit(0),
    lambda: os.memfd_create('uncounted'),
])), sorted(set(os.environ) - {'PWD'}))
threading.Thread(target=print, args=['thread']).start()`);
    const result = await fixture.run(
      attempts,
      '',
      "True ['LC_CTYPE', 'ONLINE_JUDGE', 'OUTPUT_PATH', 'TZ']\nthread",
      {
        limits: { timeLimitMs: 5000 },
      },
    );
    expect(result.message).toBe('The test passed.');
    expect([connections, existsSync(`${canary}.new`)]).toEqual([0, false]);
  });

  test('refuses a seventeenth thread, and takes any number one at a time', async () => {
    const program = python(`
import threading
for _ in range(40):
    thread = threading.Thread(target=int)
    thread.start()
    thread.join()
done = threading.Event()
try:
    for _ in range(40): threading.Thread(target=done.wait).start()
except RuntimeError: print(threading.active_count() in (15, 16))
done.set()`);
    expect((await fixture.run(program, '', 'True', { limits: { timeLimitMs: 5000 } })).verdict).toBe('AC');
  });

  test('lets no checker spoil a test', async () => {
    const vandal = python(`
import os, sys
for path in sys.argv[1:3]:
    for mode in 'w', 'a', 'r+':
        try:
            with open(path, mode) as file:
                os.fchmod(file.fileno(), 0)
                file.write('spoiled')
        except OSError: pass
sys.exit(43)`);
    const testSet = await fixture.testSet([['1 2\n', '3\n']], checking(vandal));
    expect((await fixture.judge.judge(SUM, testSet)).tests[0].reason).toEqual({
      kind: 'checker-rejected',
      text: '',
    });
    expect(readFileSync(fixture.files.path(testSet.tests[0].answer), 'utf8')).toBe('3\n');
  });

  test('lets a checker make files only in its feedback folder, and only so many', async () => {
    const hoarder = python(`
import sys
def made(path):
    try: return open(path, 'w')
    except OSError: return None
counts = [sum(1 for name in range(99) if made(folder + str(name))) for folder in ('/tmp/', '', sys.argv[3])]
open(sys.argv[3] + 'teammessage.txt', 'w').write(str(counts))
sys.exit(43)`);
    expect((await fixture.run(SUM, '1 2', '3', checking(hoarder))).tests[0].reason.text).toBe('[0, 0, 27]');
  });
});

describe('calling conventions', () => {
  /** The solution prints what the checker is to do. */
  const obedient = (more) =>
    python(
      `import sys
code, _, text = open(sys.argv[2]).read().partition(' ')
sys.stderr.write(text)
sys.exit(int(code))`,
      more,
    );

  async function ruling(order: string, convention: string) {
    const groups = [{ name: 'all', points: 20, aggregation: 'sum', requires: [] }];
    const testSet = await fixture.testSet([['', '']], { ...checking(obedient({ convention })), groups });
    testSet.tests[0].group = 'all';
    return fixture.judge.judge(js(`print('${order}')`), testSet);
  }

  test.each([
    ['0 ok', 'testlib', 'AC', 20],
    ['1 wrong answer', 'testlib', 'WA', 0],
    ['2 wrong output format', 'testlib', 'WA', 0],
    ['3 FAIL', 'testlib', 'JE', 0],
    ['7 points 5 close', 'testlib', 'WA', 5],
    ['7 points 20', 'testlib', 'AC', 20],
    ['7 points 21', 'testlib', 'JE', 0],
    ['7 points 50', 'testlib-percent', 'WA', 10],
    ['0 partially correct (0)', 'testlib', 'JE', 0],
    ['42 ', 'testlib', 'JE', 0],
  ])('a checker that ends with "%s" under %s gives %s and %d', async (order, convention, verdict, score) => {
    expect(await ruling(order, convention)).toMatchObject({ verdict, score });
  });

  test("a checker gets its test's own arguments, and speaks through the feedback folder", async () => {
    const checker = python(
      `import sys
open(sys.argv[3] + 'teammessage.txt', 'w').write(' '.join([sys.stdin.read().strip()] + sys.argv[4:]))
sys.exit(43)`,
      { args: ['usual'], argsByTest: { '2': ['own', 'two words'] } },
    );
    const testSet = await fixture.testSet(
      [
        ['1 2', ''],
        ['3 4', ''],
      ],
      checking(checker),
    );
    const { tests } = await fixture.judge.judge(SUM, testSet, { all: true });
    expect(tests.map(({ reason }) => reason.text)).toEqual(['3 usual', '7 own two words']);
  });

  test('what a checker tells the jury reaches a setter, and never a solver', async () => {
    const checker = python(`import sys
open(sys.argv[3] + 'judgemessage.txt', 'w').write('the secret')
sys.exit(43 if int(input()) else 1)`);
    const testSet = await fixture.testSet(
      [
        ['1 2', '3'],
        ['0 0', '0'],
      ],
      checking(checker),
    );
    const { tests } = await fixture.judge.judge(SUM, testSet, { all: true });
    const checks = await fixture.judge.checkTests(testSet.tests, { reference: SUM, validators: [] }, testSet);
    expect([tests[0].reason, checks[0].reason, tests[1].reason]).toMatchObject([
      { kind: 'checker-rejected', text: '' },
      { kind: 'checker-rejected', text: 'the secret' },
      { kind: 'judge-error', text: expect.stringContaining('the secret') },
    ]);
  });

  test.each([
    ['print(readline() * 2)', 'AC'],
    ['print(readline() * 3)', 'WA'],
    ['readline(); print("rude")', 'WA'],
    ['print(readline() * 2); process.exit(1)', 'RTE'],
  ])('a testlib interactor and the checker behind it give %s the verdict %s', async (text, verdict) => {
    const interactor = python(
      `import sys
print(open(sys.argv[1]).read().strip(), flush=True)
reply = sys.stdin.readline()
open(sys.argv[2], 'w').write(reply)
sys.exit(0 if reply.strip().isdigit() else 2)`,
      { convention: 'testlib' },
    );
    const rules = checking(interactor, {
      mode: 'interactor',
      afterwards: { mode: 'testlib', standard: 'ncmp' },
    });
    expect((await fixture.run(js(text), '21', '42', rules)).verdict).toBe(verdict);
  });

  test.each([
    [python('import sys; assert input() == "good", "not good"; sys.exit(42)')],
    [python('import sys; sys.exit(0 if input() == "good" else "not good")', { convention: 'testlib' })],
  ])('a validator refuses an input by any other end than its own for success', async (validator) => {
    const { tests, ...rules } = await fixture.testSet([
      ['good', ''],
      ['bad', ''],
    ]);
    expect(await fixture.judge.checkTests(tests, { validators: [validator] }, rules)).toMatchObject([
      { status: 'ready' },
      { status: 'invalid-input', text: expect.stringContaining('not good') },
    ]);
  });
});
