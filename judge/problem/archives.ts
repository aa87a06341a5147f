// What the names in an archive or a folder tell, before any file is read.
import { MAX_TESTS } from './model.ts';
import { IGNORED_NAME, isPortableName } from './package-folder.ts';
import { pairTests } from './pair-tests.ts';
import { ProblemError } from './problem-error.ts';

export const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2|zst)$/i;

export function withoutHidden(paths: string[]): string[] {
  return paths.filter((path) => !path.split('/').some((name) => IGNORED_NAME.test(name)));
}

/** Only those that the reader of its format is sure to take. */
function countTests(paths: string[]): number {
  const count = (pattern: RegExp): number =>
    paths.filter((path) => pattern.exec(path)?.groups!.name!.split('/').every(isPortableName)).length;
  if (paths.some((path) => /(^|\/)problem\.xml$/.test(path))) return count(/(^|\/)tests\/(?<name>\d+)$/);
  return (
    count(/(^|\/)data\/(sample|secret)\/(?<name>(?!.*\.files\/).*\.in)$/) || pairTests(paths).tests.length
  );
}

export function refuseTooManyTests(paths: string[], subject: string): void {
  if (paths.length > MAX_TESTS && countTests(withoutHidden(paths)) > MAX_TESTS)
    throw new ProblemError('too-many-tests', subject, String(MAX_TESTS));
}
