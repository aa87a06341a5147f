import { fstatSync, readFileSync, readSync, writeFileSync, statSync, writeSync } from 'node:fs';
import { CAPTURE, type FunctionCall, RELAYED } from '../job.ts';
import { linkModule } from './es-module.ts';
import { defineGlobals, lineReader, printToStandardError } from './globals.ts';
import { programExports, throwUncaught } from './program.ts';

type Callable = (...args: unknown[]) => unknown;

/** Filled in by what `compile/capture.ts` adds to the program. */
const captured = {
  solve: undefined as unknown,
  last: undefined as unknown,
  declared: [] as (() => unknown)[],
  keep: (last: unknown): unknown => (captured.last = last),
};

function hasWrittenOutput(): boolean {
  const fileBytes = (name: string): number => statSync(name, { throwIfNoEntry: false })?.size ?? 0;
  return fstatSync(1).size + fileBytes('output.txt') + fileBytes('OUTPUT.TXT') > 0;
}

function findFunction(): Callable | undefined {
  const exported = programExports() as { default?: unknown; solve?: unknown } | undefined;
  const declared = captured.declared.map((read) => read()).reverse();
  const candidates = [
    exported,
    exported?.default,
    exported?.solve,
    captured.solve,
    captured.last,
    ...declared,
  ];
  return candidates.find((candidate) => typeof candidate === 'function') as Callable | undefined;
}

async function adapted(input: Buffer, solve: Callable, { adapter, choices }: FunctionCall): Promise<string> {
  const module = await linkModule(adapter, 'node:adapter');
  await module.evaluate();
  const { default: adapt } = module.namespace as { default: Callable };
  return `${String(await adapt(input.toString(), async (...args: unknown[]) => solve(...args), choices))}\n`;
}

async function call(solve: Callable, functionCall: FunctionCall): Promise<void> {
  const input = Buffer.alloc(fstatSync(0).size);
  readSync(0, input, 0, input.length, 0);
  // The answer is what the function returns, so what it prints is for debugging.
  printToStandardError();
  writeSync(1, await adapted(input, solve, functionCall));
}

/** What JSON lacks goes as `{"$number": text}`. */
function toPlain(_key: string, value: unknown): unknown {
  const isLacking = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isLacking ? { $number: String(value) } : value;
}

function fromPlain(_key: string, value: unknown): unknown {
  const text = (value as { $number?: unknown } | null)?.$number;
  if (typeof text !== 'string') return value;
  return /^-?\d+$/.test(text) ? BigInt(text) : Number(text);
}

/** Runs the adapter for a function in another process. Each call is a line of JSON, and so is each result. */
export function relayCalls(functionCall: FunctionCall): void {
  const readLine = lineReader(0);
  function solve(...args: unknown[]): unknown {
    writeFileSync(1, `${JSON.stringify(args, toPlain)}\n`);
    const line = readLine();
    if (line === undefined) throw new Error('The function did not return.');
    return JSON.parse(line, fromPlain);
  }
  printToStandardError();
  adapted(readFileSync(RELAYED.input), solve, functionCall)
    .then((output) => writeFileSync(RELAYED.output, output))
    .catch(throwUncaught);
}

/** If the program ends with no input read and no output written, calls the function that it left. */
export function callFunctionIfNoProgram(functionCall: FunctionCall, hasReadInput: () => boolean): void {
  defineGlobals({ [CAPTURE]: captured });
  process.once('beforeExit', () => {
    const solve = hasReadInput() || hasWrittenOutput() ? undefined : findFunction();
    if (solve) call(solve, functionCall).catch(throwUncaught);
  });
}
