import { basename } from 'node:path/posix';
import { featuresOf, languageOfFileName } from '../../languages/index.ts';
import { type KnownSolution, SOLUTION_FOLDERS } from '../../problem/model.ts';
import { type Bundle, type ExportedProblem, safeName } from './bundle.ts';
import { fileNameOf, writeSources } from './program-files.ts';

const OWN_GLOBALS = /(?<![.\w])(readline|print)\(/;

/** Returns the path by which the package knows it. */
function writeSolution(bundle: Bundle, { path: given, source }: KnownSolution): string {
  const isTaken = (path: string): boolean =>
    [...bundle.entries.keys()].some((each) => `${each}/`.startsWith(`${path}/`));
  let path = given.split('/').map(safeName).join('/');
  while (isTaken(path)) path = path.replace(/[^/]*$/, '_$&');
  const isOneFile = languageOfFileName(path) === source.language && !source.files;
  if (
    featuresOf(source).node &&
    OWN_GLOBALS.test(source.text) &&
    !/\b(const|let|var|function) (readline|print)\b/.test(source.text)
  )
    bundle.note('own-globals', basename(path));
  if (isOneFile) bundle.add(path, source.text);
  else writeSources(bundle, path, source);
  return path;
}

export function writeSolutions(
  bundle: Bundle,
  { knownSolutions, tools: { reference } }: ExportedProblem,
): void {
  const isReference = ({ source, verdict }: KnownSolution): boolean =>
    verdict === 'AC' && source.text === reference?.text;
  const solutions = [...knownSolutions];
  if (reference && !solutions.some(isReference))
    solutions.push({
      path: `${SOLUTION_FOLDERS.AC}/${basename(fileNameOf(reference, 'reference'))}`,
      source: reference,
      verdict: 'AC',
    });
  for (const solution of solutions) {
    const path = writeSolution(bundle, solution);
    if (isReference(solution)) bundle.hakam.reference ??= path;
  }
  if (!solutions.some(({ verdict }) => verdict === 'AC')) bundle.note('lacking', `${SOLUTION_FOLDERS.AC}/`);
}
