import vm from 'node:vm';
import { CAPTURE, type ModuleFormat, PROGRAM_PATH } from '../job.ts';
import { importBuiltin, linkModule } from './es-module.ts';
import { defineGlobals } from './globals.ts';
import { mainModule, programRequire } from './modules.ts';

const UNSETTLED_AWAIT_EXIT_CODE = 13;

/** How V8 words its refusal of module syntax in a script. */
const MODULE_SYNTAX = /import statement outside|token 'export'|'import\.meta' outside|await is only valid/;

let isModulePending = false;
let namespace: object | undefined;

function commonJsScope(): Record<string, unknown> {
  return {
    exports: mainModule.exports,
    require: programRequire,
    module: mainModule,
    __filename: PROGRAM_PATH,
    __dirname: mainModule.path,
  };
}

const SCOPE_NAMES = Object.keys(commonJsScope());

function compileCommonJs(code: string): (...scope: unknown[]) => unknown {
  const options = { filename: PROGRAM_PATH, importModuleDynamically: importBuiltin as never };
  return vm.compileFunction(code, SCOPE_NAMES, options) as (...scope: unknown[]) => unknown;
}

/** Node notes where a module's syntax error is, but puts that in its stack only when a script throws it. */
function throwWithPlace(error: unknown): never {
  return vm.runInNewContext('throw error', { error }) as never;
}

/** Code is CommonJS if it parses as such, and otherwise a module. Throws the more telling of the two errors. */
export async function detectFormat(code: string, isModule = false): Promise<ModuleFormat> {
  let scriptError: Error | undefined;
  try {
    if (!isModule && compileCommonJs(code)) return 'commonjs';
  } catch (error) {
    scriptError = error as Error;
  }
  await linkModule(code).catch((moduleError: unknown) => {
    if (scriptError && !MODULE_SYNTAX.test(scriptError.message)) throw scriptError;
    if (moduleError instanceof SyntaxError) throwWithPlace(moduleError);
    throw moduleError;
  });
  return 'module';
}

/** Throws outside any promise, as Node does with the error of a module. */
export function throwUncaught(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}

export function programExports(): unknown {
  return namespace && Object.keys(namespace).length > 0 ? namespace : mainModule.exports;
}

async function runModule(code: string): Promise<void> {
  // Many solutions mix `import` with `require`, which their authors' own tools allowed.
  defineGlobals(commonJsScope());
  isModulePending = true;
  try {
    const module = await linkModule(code);
    await module.evaluate();
    namespace = module.namespace;
  } catch (error) {
    throwUncaught(error);
  }
  isModulePending = false;
}

export function runProgram(code: string, format: ModuleFormat): void {
  if (format === 'module') return void runModule(code);
  compileCommonJs(code).apply(mainModule.exports, Object.values(commonJsScope()));
  mainModule.loaded = true;
}

/** Undoes what running a program did to this file's state, for a fork server that has rehearsed. */
export function forgetProgram(): void {
  mainModule.loaded = false;
  mainModule.exports = {};
  namespace = undefined;
  for (const name of [...SCOPE_NAMES, CAPTURE]) Reflect.deleteProperty(globalThis, name);
}

/** The exit code of a program that has run out of things to do. */
export function idleExitCode(): number {
  return Number(process.exitCode ?? (isModulePending ? UNSETTLED_AWAIT_EXIT_CODE : 0));
}
