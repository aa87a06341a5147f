// `include/`: the files that are put beside every solution, by its language.
import { basename, relative } from 'node:path/posix';
import { isNative, nativeLanguageOf, type ToolSource } from '../../native/source.ts';
import type { JudgingRules, KnownSolution } from '../../problem/model.ts';
import { dataFilesOf, DRIVER } from '../../sandbox/job.ts';
import type { IcpcPackage } from './icpc-package.ts';

const LANGUAGE_CODES = {
  cpp: 'cpp',
  c: 'c',
  python: 'python3',
  javascript: 'javascript',
  typescript: 'javascript',
};
/** What the sandbox has room for, beside the input and the output. */
const MAX_DATA_FILES = 5;
const MAX_NAME_LENGTH = 31;

function filesFor(
  icpc: IcpcPackage,
  language: ToolSource['language'],
): [directory: string, files: Record<string, string>] {
  const { folder } = icpc;
  const own = `include/${LANGUAGE_CODES[language]}`;
  const directory = folder.under(own).length > 0 ? own : 'include/default';
  const files = folder
    .under(directory)
    .map((path) => [relative(directory, path), icpc.withConstants(folder.text(path))]);
  return [directory, Object.fromEntries(files)];
}

/** A known solution in another language takes its files along, since no other in that language is ever judged. */
export function withIncluded(icpc: IcpcPackage, source: ToolSource): ToolSource {
  if (!isNative(source)) return source;
  const [, included] = filesFor(icpc, source.language);
  if (Object.keys(included).length === 0) return source;
  const driver = Object.keys(included).find((name) => /^(main|__main__)\.py$/.test(basename(name)));
  const fileName = (source.language === 'python' && driver) || source.fileName;
  const { [fileName]: text, ...files } = { ...source.files, [source.fileName]: source.text, ...included };
  return { ...source, fileName, text: text as string, files };
}

function hasForeignDriver({ folder }: IcpcPackage): boolean {
  return folder
    .under('include')
    .some(
      (path) =>
        /\/_*main_*\.\w+$/i.test(path) ||
        (nativeLanguageOf(path)?.startsWith('c') && /\bint\s+main\s*\(/.test(folder.text(path))),
    );
}

/** Those for JavaScript, which TypeScript gets too. */
export function readIncluded(icpc: IcpcPackage, known: KnownSolution[]): JudgingRules['included'] {
  const { folder, notes } = icpc;
  const [directory, files] = filesFor(icpc, 'javascript');
  const names = Object.keys(files);
  const isSolvable = known.some(({ source, verdict }) => verdict === 'AC' && !isNative(source));
  // The judge then expects to hear from the driver, and no solution that students can send would have one.
  if (!names.includes(DRIVER) && !isSolvable && hasForeignDriver(icpc))
    notes.add('omission', 'include/', `∌ javascript/${DRIVER}`);
  if (directory !== 'include/javascript' && folder.under('include/typescript').length > 0)
    notes.add('omission', 'include/typescript/', '≠ CommonJS');
  for (const name of names)
    notes.add(/\.(mjs|[cm]?ts)$/.test(name) ? 'omission' : 'included', `${directory}/${name}`);
  for (const [index, name] of Object.keys(dataFilesOf(files)).entries())
    if (index >= MAX_DATA_FILES || name.length > MAX_NAME_LENGTH)
      notes.add('omission', `${directory}/${name}`);
  return names.length > 0 ? files : undefined;
}
