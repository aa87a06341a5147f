import { LANGUAGES, SOURCE_LANGUAGES } from '../../languages/index.ts';
import type { Notation, ProblemPackage } from '../../problem/model.ts';
import type { PackageFolder } from '../../problem/package-folder.ts';
import { noteUnusedFiles } from '../reading.ts';
import { IcpcPackage } from './icpc-package.ts';
import { noteUnsupported, readCredit, readLimits } from './metadata.ts';
import { readComparison } from './read-comparison.ts';
import { readIncluded } from './read-included.ts';
import { readPrograms } from './read-programs.ts';
import { readTests } from './read-tests.ts';
import { readTexts } from './read-texts.ts';
import { type HakamYaml, invalidSetting as invalid } from './hakam-yaml.ts';

function readStarters(folder: PackageFolder): ProblemPackage['starters'] {
  return Object.fromEntries(
    SOURCE_LANGUAGES.flatMap((language) => {
      const [path] = folder.under(`attachments/templates/${LANGUAGES[language].packageCode}`);
      return path ? [[language, folder.text(path)]] : [];
    }),
  );
}

function readNotation({ notation, function: functionForm }: HakamYaml): Notation | undefined {
  if (!notation) return undefined;
  if (notation.row_arrays && !functionForm) throw invalid('notation: row_arrays needs function');
  // Digits would otherwise come first, as in any JavaScript object.
  const isDigit = ({ symbol }: { symbol: string }): number => Number(/\d/.test(symbol));
  const symbols = Object.entries(notation.symbols).map(([symbol, names]) => ({ symbol, names }));
  symbols.sort((first, second) => isDigit(first) - isDigit(second));
  return { headerLines: notation.header_lines, offersRowArrays: notation.row_arrays, symbols };
}

/** Reads a package in any version of the ICPC format. `folderName` is its slug, unless its settings give one. */
export function readIcpcPackage(folder: PackageFolder, folderName: string): ProblemPackage {
  const icpc = new IcpcPackage(folder);
  const { hakam, notes } = icpc;
  noteUnsupported(icpc);
  const { tests, generatorRuns, groups, grading } = readTests(icpc);
  const { limits, raisedFromMemoryMib, timeLimitRule } = readLimits(icpc, tests);
  const rules = {
    limits,
    comparison: readComparison(icpc, tests),
    outputOnException: hakam.output_on_exception,
    functionForm: hakam.function && { ...hakam.function, adapter: folder.source(hakam.function.adapter) },
    notation: readNotation(hakam),
    groups,
    grading,
  };
  const problem = {
    slug: hakam.slug ?? (icpc.ini.get('externalid') || folderName),
    fingerprint: folder.fingerprint(),
    ...readTexts(icpc),
    originalLanguage: hakam.original_language,
    ...readCredit(icpc),
    difficulty: hakam.difficulty,
    pathStep: hakam.path_step,
    isGolf: hakam.golf,
    starters: readStarters(folder),
    feedback: hakam.feedback,
    raisedFromMemoryMib,
    ...readPrograms(icpc, tests),
    generators: Object.fromEntries(
      Object.entries(hakam.generators).map(([name, { source, min_size: minSize, max_size: maxSize }]) => [
        name,
        { source: folder.source(source), minSize, maxSize },
      ]),
    ),
    packagedTests: tests,
    generatorRuns,
  };
  const { included, languages } = readIncluded(icpc, problem.knownSolutions);
  noteUnusedFiles(icpc);
  return {
    ...problem,
    rules: {
      ...rules,
      included,
      languages: hakam.languages ?? languages,
      timeFactors: hakam.time_factors,
      omissions: notes.omissions,
    },
    origin: { format: icpc.format, id: icpc.problem.uuid, notes: notes.all, timeLimitRule },
  };
}
