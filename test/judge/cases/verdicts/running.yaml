readline and print are global:
  source: |
    const count = Number(readline());
    for (let i = 0; i < count; i++) print(i, readline());
    write('end:');
    print(readline());
  input: "2\n a b \n\n"
  answer: "0  a b\n1\nend:undefined\n"

readline joins a line that spans many reads:
  source: print(readline().length, readline(), readline());
  input: { repeat: 'ж', times: 100000, ending: "\nlast" }
  answer: "100000 last undefined\n"

readline and print can be declared again:
  source: |
    const readline = () => 'mine';
    function print(text) { console.log(`[${text}]`); }
    print(readline());
  answer: "[mine]\n"

a module can use require:
  source: |
    import { EOL } from 'node:os';
    export const text = require('fs').readFileSync(0, 'utf8');
    if (require.main === module) process.stdout.write(text.trim() + EOL);
  input: "7\n"
  answer: "7\n"

each way to the input has its own offset:
  source: |
    const fs = require('fs');
    const fds = [0, fs.openSync('input.txt'), fs.openSync('INPUT.TXT'), fs.openSync('/dev/stdin')];
    const byte = Buffer.alloc(1);
    for (let round = 0; round < 2; round++) print(fds.map((fd) => (fs.readSync(fd, byte), byte.toString())).join(''));
  input: "ab\n"
  answer: "aaaa\nbbbb\n"

output.txt is the answer when it is not empty:
  source: console.log('debug'); require('fs').writeFileSync('OUTPUT.TXT', 'answer');
  answer: "answer\n"

an empty output.txt leaves standard output as the answer:
  source: console.log('answer'); require('fs').writeFileSync('output.txt', '');
  answer: "answer\n"

a megabyte arrives before process.exit:
  source: process.stdout.write('x'.repeat(1e6)); process.exit(0);
  answer: { repeat: x, times: 1000000, ending: "\n" }

recursion 200,000 deep:
  source: |
    const depth = (n) => (n ? 1 + depth(n - 1) : 0); print(depth(200000));
  answer: "200000\n"

recursion 200,000 deep at the lowest memory limit:
  source: |
    const depth = (n) => (n ? 1 + depth(n - 1) : 0); print(depth(200000));
  limits: { memoryLimitMib: 128 }
  answer: "200000\n"

recursion a million deep:
  source: |
    const depth = (n) => (n ? 1 + depth(n - 1) : 0); print(depth(1000000));
  answer: "1000000\n"

endless recursion:
  source: const f = (n) => 1 + f(n + 1); f(0);
  limits: { timeLimitMs: 10000 }
  verdict: RTE
  reason: { advice: { kind: recursion }, location: { line: 1 } }

a large array that is never touched costs nothing:
  source: const table = new Int32Array(150e6); table[5] = 1; print(table[5]);
  answer: "1\n"

garbage beside a typed array that takes most of the limit:
  source: |
    const kept = new Int32Array(160 * 2 ** 18).fill(1);
    for (let round = 0; round < 30; round++) {
      const pairs = [];
      for (let index = 0; index < 1e5; index++) pairs.push([index, round]);
    }
    console.log(kept[7]);
  answer: "1\n"
  limits: { timeLimitMs: 10000 }

files used as more memory, and emptied before the end:
  source: |
    const fs = require('fs');
    const kept = Buffer.alloc(100 * 2 ** 20, 1);
    for (const fd of [1, 2, fs.openSync('output.txt', 'w')]) fs.writeSync(fd, kept, 0, 30 * 2 ** 20);
    setTimeout(() => [1, 2].forEach((fd) => fs.ftruncateSync(fd)), 300);
  limits: { timeLimitMs: 10000, memoryLimitMib: 128, outputLimitMib: 32 }
  verdict: MLE

endless arrays:
  source: const kept = []; while (kept.length < 200) kept.push(new Array(1e6).fill(1.5));
  limits: { timeLimitMs: 10000 }
  verdict: MLE

one endless array:
  source: const kept = []; while (kept.length < 2e8) kept.push(kept.length);
  limits: { timeLimitMs: 10000 }
  verdict: MLE

endless buffers:
  source: const kept = []; while (kept.length < 2000) kept.push(Buffer.alloc(1e6, 1));
  verdict: MLE

endless untouched buffers:
  source: const kept = []; while (kept.length < 1000) kept.push(Buffer.alloc(1e8));
  verdict: MLE

one array far beyond the limit:
  source: new Float64Array(4e8);
  verdict: MLE

an invalid length is a bug and not a lack of memory:
  source: new Array(-1);
  verdict: RTE

endless output:
  source: for (let i = 0; i < 1e8; i++) console.log();
  verdict: [OLE, TLE]

endless standard error:
  source: for (let i = 0; i < 1e8; i++) console.error();
  verdict: [OLE, TLE]

output of exactly the limit:
  source: process.stdout.write('7' + '\n'.repeat(2 ** 20 - 1));
  limits: { outputLimitMib: 1 }
  answer: "7\n"

output one byte over the limit:
  source: process.stdout.write('7' + '\n'.repeat(2 ** 20));
  limits: { outputLimitMib: 1 }
  answer: "7\n"
  verdict: OLE

the right output, then a busy loop:
  source: console.log(7); for (const end = Date.now() + 60000; Date.now() < end; );
  limits: { timeLimitMs: 200 }
  answer: "7\n"
  verdict: TLE
  reason: { kind: cpu-limit }

the right output, then a wait:
  source: console.log(7); setTimeout(() => {}, 60000);
  limits: { timeLimitMs: 100 }
  answer: "7\n"
  verdict: TLE
  reason: { kind: wall-limit }

waiting uses no CPU time:
  source: setTimeout(() => console.log(7), 400);
  limits: { timeLimitMs: 200 }
  answer: "7\n"

the right output, then a failing exit code:
  source: console.log(7); process.exit(3);
  answer: "7\n"
  verdict: RTE
  reason: { kind: exit-code, exitCode: 3 }

an abort:
  source: process.abort();
  verdict: RTE
  reason: { kind: signal, signal: SIGABRT }

a space at the end of a line:
  source: console.log('1 2 ');
  answer: "1 2\n"

a wrong answer says where:
  source: console.log('1 2\n3 5');
  answer: "1 2\n3 4\n"
  verdict: WA
  message: line 2, column 3
