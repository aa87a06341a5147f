import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { encodeJob, type FunctionCall, type ModuleFormat } from '../job.ts';
import { importBuiltin } from './es-module.ts';
import { resetStdin } from './file-input.ts';
import { forgetProgram } from './program.ts';

/** Enough for V8 to compile each function. More rounds only enlarge the heap that each fork copies. */
const ROUNDS = 4;
const SAMPLE_INPUT = '2 3\n1 2 3\nword\n';

/** Every rehearsal reads its input, so nothing is called. */
const NO_CALL: FunctionCall = { adapter: '', choices: { rows: 'strings' } };

/** `os` asks the kernel for its name as it loads, which a child may not do. */
const COMMON_MODULES = ['fs', 'readline', 'os', 'path', 'process', 'util'];

/** The ways in which most solutions read and write. Each ends by calling `process.exit`. */
const REHEARSALS: [ModuleFormat, string][] = [
  [
    'commonjs',
    `const fs = require('fs');
     const numbers = fs.readFileSync('/dev/stdin').toString().trim().split(/\\s+/).map(Number);
     const lines = fs.readFileSync(0, 'utf8').split('\\n');
     console.log(numbers[0]);
     console.log(lines.join('\\n'));
     console.log('%s', 1n, numbers[1]);
     process.stdout.write('\\n');
     process.exit();`,
  ],
  [
    'commonjs',
    `require('readline').createInterface({ input: process.stdin, output: process.stdout, terminal: false })
       .on('line', (line) => console.log(line))
       .on('close', () => process.exit(0));`,
  ],
  [
    'commonjs',
    `process.stdin.resume();
     process.stdin.setEncoding('utf-8');
     process.stdin.on('data', print).on('end', () => process.exit());`,
  ],
  [
    'module',
    `import { createInterface } from 'node:readline';
     for await (const line of createInterface({ input: process.stdin })) console.log(line);
     process.exit();`,
  ],
];

/** What a child does before and after its program, so that it is rehearsed too. */
export interface Stage {
  memoryFile(): { path: string; close(): void };
  start(takeOrder: () => [jobFd: number, reportFd: number]): void;
  finish(): void;
}

async function rehearse(stage: Stage, inputPath: string, jobPath: string): Promise<void> {
  fs.closeSync(0);
  fs.openSync(inputPath, 'r');
  resetStdin();
  await new Promise((reallyExit) => {
    Object.assign(process, { reallyExit });
    setImmediate(() => stage.start(() => [fs.openSync(jobPath, 'r'), 2]));
  });
  stage.finish();
  Object.assign(process, { _exiting: false, exitCode: undefined });
}

/** A child would otherwise inherit a nearly full young generation, and each would have to collect it. */
function emptyYoungGeneration(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as (options: { type: 'minor' }) => void;
  setFlagsFromString('--no-expose-gc');
  // An object moves out on its second collection.
  collect({ type: 'minor' });
  collect({ type: 'minor' });
}

/** Runs typical solutions once in the fork server, so that no child has to compile Node's own code. */
export async function warmUp(stage: Stage): Promise<void> {
  await Promise.all(COMMON_MODULES.map(importBuiltin));
  const [input, job] = [stage.memoryFile(), stage.memoryFile()];
  fs.writeFileSync(input.path, SAMPLE_INPUT);
  // A batch left half full would be finished again in every child.
  setFlagsFromString('--no-baseline-batch-compilation');
  for (let round = 0; round < ROUNDS; round++) {
    for (const [format, code] of REHEARSALS) {
      fs.writeFileSync(job.path, encodeJob({ action: 'run', format, args: [], functionCall: NO_CALL }, code));
      await rehearse(stage, input.path, job.path);
    }
  }
  setFlagsFromString('--baseline-batch-compilation');
  await nextTurn();
  input.close();
  job.close();
  forgetProgram();
  resetStdin();
  emptyYoungGeneration();
}
