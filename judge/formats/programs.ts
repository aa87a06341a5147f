import { basename, dirname, join, relative } from 'node:path/posix';
import { featuresOf, languageOfFileName, type SourceLanguage } from '../languages/index.ts';
import type { Source, ToolSource } from '../languages/source.ts';
import type { PackageFolder } from '../problem/package-folder.ts';
import type { Reading } from './reading.ts';

const MAX_FILES = 60;
const MAX_FILE_BYTES = 2 ** 20;
const REFERENCE = /^[ \t]*(?:#[ \t]*include[ \t]*["<]([^">\n]+)|(?:from|import)[ \t]+(\w+))/gm;

/** Headers, modules and notes, which lie among programs without being one. */
export const NO_PROGRAM = /\.(h|hh|hpp|hxx|md|txt|ya?ml|json)$/i;

/** The language of a file that may be one of several in a program. */
function folderLanguageOf(path: string): SourceLanguage | undefined {
  const language = languageOfFileName(path);
  return language && featuresOf({ language }).severalFiles && language;
}

/** Whether a file is a program in a language that has only programs of one file. */
export function isScript(path: string): boolean {
  return languageOfFileName(path) !== undefined && !folderLanguageOf(path);
}

/** The files beside a program that it includes or imports, and those that they do. */
function referencedFiles(folder: PackageFolder, main: string, searched: string[]): Map<string, string> {
  const found = new Map([[basename(main), main]]);
  for (const [name, path] of found) {
    for (const [, header, module] of folder.text(path).matchAll(REFERENCE)) {
      const wanted = join(dirname(name), header ?? `${module}.py`);
      const other = searched.map((place) => join(place, wanted)).find((each) => folder.has(each));
      if (other && !found.has(wanted) && !wanted.startsWith('..') && found.size < MAX_FILES)
        found.set(wanted, other);
    }
  }
  return found;
}

function sourceOf(
  folder: PackageFolder,
  language: SourceLanguage,
  fileName: string,
  paths: Map<string, string>,
): Source {
  const { [fileName]: text = '', ...files } = Object.fromEntries(
    Array.from(paths, ([name, path]) => [name, folder.text(path)]),
  );
  return { language, text, fileName, ...(Object.keys(files).length > 0 && { files }) };
}

/** A program of one file. Its headers are looked for beside it, and then in the `shared` folders. */
export function readProgramFile(
  folder: PackageFolder,
  path: string,
  shared: string[] = [],
): ToolSource | undefined {
  if (isScript(path)) return folder.source(path);
  const language = folderLanguageOf(path);
  return (
    language &&
    sourceOf(folder, language, basename(path), referencedFiles(folder, path, [dirname(path), ...shared]))
  );
}

/** A program that is all of the folder around its main file, but for scripts and binaries. */
export function readProgramAround(folder: PackageFolder, directory: string, main: string): ToolSource {
  const language = folderLanguageOf(main);
  if (!language) return folder.source(main);
  const isSource = (path: string): boolean =>
    !/\/(build|run)$/.test(path) && folder.bytes(path) <= MAX_FILE_BYTES && folder.isText(path);
  const paths = [main, ...folder.under(directory).filter(isSource)].slice(0, MAX_FILES);
  return sourceOf(
    folder,
    language,
    relative(directory, main),
    new Map(paths.map((path) => [relative(directory, path), path])),
  );
}

function findMain(folder: PackageFolder, paths: string[]): string | undefined {
  const sources = paths.filter((path) => languageOfFileName(path));
  if (sources.length <= 1) return sources[0];
  const compiled = sources.filter((path) => featuresOf({ language: languageOfFileName(path)! }).linked);
  if (compiled.length > 0) return compiled.find((path) => /\bmain\s*\(/.test(folder.text(path)));
  const modules = sources.filter((path) => folderLanguageOf(path));
  const imported = new Set(
    modules.flatMap((path) => [...referencedFiles(folder, path, [dirname(path)]).values()].slice(1)),
  );
  const entries = modules.filter((path) => !imported.has(path));
  return (
    modules.find((path) => /\/(__main__|main)\.py$/.test(path)) ??
    (entries.length === 1 ? entries[0] : undefined)
  );
}

/** A file or a folder, as the ICPC format has programs. Undefined for one that cannot be run here. */
export function readProgram({ folder, notes }: Reading, path: string): ToolSource | undefined {
  if (folder.has(path)) return readProgramFile(folder, path);
  const [only, another] = folder.children(path);
  if (only && !another && !folder.has(only)) return readProgram({ folder, notes }, only);
  const main = findMain(folder, folder.under(path));
  // A script may start its program in any way, and scripts are never run. Those for JavaScript only call Node.
  if (!main || (folder.has(`${path}/run`) && !isScript(main))) return undefined;
  const source = readProgramAround(folder, path, main);
  if (!folder.has(`${path}/build`) || !featuresOf(source).linked) return source;
  const defined = Array.from(folder.text(`${path}/build`).matchAll(/\s-D(\w+)(?:=(\w+))?/g));
  notes.add('build-script', `${path}/build`, defined.map(([flag]) => flag.trim()).join(' '));
  return {
    ...source,
    text: defined.map(([, name, value = '1']) => `#define ${name} ${value}\n`).join('') + source.text,
  };
}
