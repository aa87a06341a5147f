// What lies beside loose tests may decide their verdicts, and must then not be passed over as "not a test".
import { basename, dirname } from 'node:path/posix';
import type { ToolSource } from '../languages/source.ts';
import type { JudgingRules } from '../problem/model.ts';
import type { PackageFolder } from '../problem/package-folder.ts';
import { readProgramFile } from './programs.ts';

const SOURCE = String.raw`\.(c|cc|cpp|cxx|py|js|ts|java|kt|pas|dpr|go|rs|cs|jar|exe)$`;
const CHECKER = new RegExp(`^(check|checker|chk|spj)${SOURCE}`, 'i');
const OTHER_JUDGE = new RegExp(`^(interact|interactor|grader|manager|scorer)${SOURCE}`, 'i');
/** The limits and points of Hydro, SYZOJ, UOJ, Kilonova and ejudge. */
const SETTINGS = /^(config\.ya?ml|data\.ya?ml|problem\.conf|(grader|problem)\.properties|valuer\.cfg)$/i;

/** Judges give a checker its files in different orders, so only Polygon's name for it, or testlib, tells which. */
function readTestlibChecker(folder: PackageFolder, path: string): ToolSource | undefined {
  const source = readProgramFile(folder, path, [dirname(path), 'files', '.']);
  if (!source?.fileName || !(/^check\./i.test(basename(path)) || /\bregisterTestlibCmd\b/.test(source.text)))
    return undefined;
  // Nothing else says how many points are full.
  return {
    ...source,
    convention: /\bquitpi?\s*\(|\b_points\b/.test(source.text) ? 'testlib-relative' : 'testlib',
  };
}

/** `others` are the files that are no part of a test. Those that are `used` are no longer left out. */
export function readLooseChecker(
  folder: PackageFolder,
  others: string[],
): { rules: Partial<JudgingRules>; used: string[] } {
  const named = (pattern: RegExp): string[] =>
    others.filter((path) => folder.has(path) && pattern.test(basename(path)));
  const candidates = named(CHECKER);
  const [found, ...rivals] = candidates.flatMap((path) => {
    const checker = readTestlibChecker(folder, path);
    return checker ? [{ path, checker }] : [];
  });
  // Beside a checker that can be run, the others are its binaries and copies, unless they can be run and differ.
  const unusable = found
    ? rivals.filter(({ checker }) => checker.text !== found.checker.text).map(({ path }) => path)
    : candidates;
  const omitted = [...unusable, ...named(OTHER_JUDGE), ...named(SETTINGS)];
  const headers = Object.keys(found?.checker.files ?? {}).map((name) => basename(name));
  return {
    rules: {
      ...(found && { comparison: { mode: 'checker', checker: found.checker } }),
      ...(omitted.length > 0 && { omissions: omitted.map((subject) => ({ subject, detail: '' })) }),
    },
    used: others.filter((path) => path === found?.path || headers.includes(basename(path))),
  };
}
