import vm from 'node:vm';
import type { Addon } from '../addon.ts';
import { seedNextContext } from './identity.ts';

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

type Options = vm.RunningScriptOptions | undefined;

/** Makes `vm` work in a fork, where there is no thread for a `timeout`, and every context would get one seed. */
export function adaptVm(callWithTimeout: Addon['callWithTimeout']): void {
  const { createContext, isContext, Script } = vm;
  const script = Script.prototype;
  const runInContext = Function.prototype.call.bind(Reflect.get(script, 'runInContext'));
  const runInThisContext = Function.prototype.call.bind(Reflect.get(script, 'runInThisContext'));

  function limited(options: Options, run: (options: Options) => unknown): unknown {
    const { timeout, ...rest } = { ...options, breakOnSigint: false };
    // Node refuses a bad value in its own words.
    if (!Number.isInteger(timeout) || timeout! < 1) return run({ ...rest, timeout });
    let result: unknown;
    if (!callWithTimeout(() => (result = run(rest)), Math.min(timeout!, MAX_TIMEOUT_MS))) return result;
    const error = new Error(`Script execution timed out after ${timeout}ms`);
    throw Object.assign(error, { code: 'ERR_SCRIPT_EXECUTION_TIMEOUT' });
  }

  const seeded = new WeakSet<object>();
  function seedOnce(context: vm.Context): void {
    if (seeded.has(context) || !isContext(context)) return;
    seeded.add(context);
    seedNextContext();
    runInContext(new Script('globalThis.Math?.random?.()'), context);
  }

  Object.assign(script, {
    runInThisContext(this: vm.Script, options: Options): unknown {
      return limited(options, (rest) => runInThisContext(this, rest));
    },
    runInContext(this: vm.Script, context: vm.Context, options: Options): unknown {
      seedOnce(context);
      return limited(options, (rest) => runInContext(this, context, rest));
    },
  });
  vm.createContext = (...given) => {
    const context = createContext(...given);
    seedOnce(context);
    return context;
  };
}
