// The files that a package adds to every solution, as CommonJS modules beside it.
import { posix } from 'node:path';
import vm from 'node:vm';
import { DRIVER, PROGRAM_PATH, WORKING_FOLDER } from '../job.ts';
import { loadModule, provideModules } from './modules.ts';

const EXTENSIONS = ['', '.js', '.cjs', '.json', '/index.js'];
const SOLUTION = posix.basename(PROGRAM_PATH);

/** Lets programs require the files. Returns what runs the driver, if there is one. */
export function includeFiles(files: Record<string, string>, solution: string): (() => void) | undefined {
  const texts = new Map(Object.entries(files));
  const loaded = new Map<string, { exports: unknown }>();
  const hasDriver = texts.has(DRIVER);

  function resolve(specifier: string, folder: string): string | undefined {
    if (!/^\.\.?\//.test(specifier)) return undefined;
    const names = EXTENSIONS.map((extension) => posix.join(folder, specifier + extension));
    // The format does not say what a solution's file is called, so a driver may ask for it by any name.
    return names.find((name) => texts.has(name)) ?? (hasDriver ? SOLUTION : undefined);
  }

  function load(name: string): unknown {
    if (loaded.has(name)) return loaded.get(name)!.exports;
    const text = texts.get(name) ?? solution;
    const module = { exports: name.endsWith('.json') ? JSON.parse(text) : {} };
    loaded.set(name, module);
    if (name.endsWith('.json')) return module.exports;
    const __filename = `${WORKING_FOLDER}/${name}`;
    function require(specifier: string): unknown {
      const own = resolve(specifier, posix.dirname(name));
      return own === undefined ? loadModule(specifier) : load(own);
    }
    require.main = loaded.get(DRIVER);
    const scope = {
      exports: module.exports,
      require,
      module,
      __filename,
      __dirname: posix.dirname(__filename),
    };
    vm.compileFunction(text, Object.keys(scope), { filename: __filename }).apply(
      module.exports,
      Object.values(scope),
    );
    return module.exports;
  }

  provideModules((specifier) => {
    const name = resolve(specifier, '.');
    return name === undefined ? undefined : () => load(name);
  });
  return hasDriver ? () => void load(DRIVER) : undefined;
}
