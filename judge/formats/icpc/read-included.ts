// `include/`: the files that are put beside every solution, by its language.
import { relative } from 'node:path/posix';
import { LANGUAGES, SOURCE_LANGUAGES, type SourceLanguage } from '../../languages/index.ts';
import type { JudgingRules, KnownSolution } from '../../problem/model.ts';
import { dataFilesOf } from '../../sandbox/job.ts';
import type { IcpcPackage } from './icpc-package.ts';

/** What Node's sandbox has room for, beside the input and the output. */
const MAX_DATA_FILES = 5;
const MAX_NAME_LENGTH = 31;

/** TypeScript is compiled to JavaScript before the files are added, so it gets those of JavaScript. */
function directoryFor({ folder }: IcpcPackage, language: SourceLanguage): string {
  const own = `include/${LANGUAGES[LANGUAGES[language].features.node ? 'javascript' : language].packageCode}`;
  return folder.under(own).length > 0 ? own : 'include/default';
}

function isDriver(path: string, text: string): boolean {
  return (
    /(^|\/)_*main_*\.\w+$/i.test(path) || (/\.c(c|pp|xx)?$/.test(path) && /\bint\s+main\s*\(/.test(text))
  );
}

function fitsNode(files: Record<string, string>): boolean {
  const data = Object.keys(dataFilesOf(files));
  const isUnfit = (name: string): boolean => /\.(mjs|[cm]?ts)$/.test(name) || name.length > MAX_NAME_LENGTH;
  return data.length <= MAX_DATA_FILES && !data.some(isUnfit);
}

/** Where the judge expects to hear from a driver, a language without one is left out. */
export function readIncluded(
  icpc: IcpcPackage,
  known: KnownSolution[],
): Pick<JudgingRules, 'included' | 'languages'> {
  const { folder, notes } = icpc;
  const paths = folder.under('include');
  if (paths.length === 0) return {};
  const needsDriver = paths.some((path) => isDriver(path, folder.isText(path) ? folder.text(path) : ''));
  const included: JudgingRules['included'] = {};
  const languages = SOURCE_LANGUAGES.filter((language) => {
    const directory = directoryFor(icpc, language);
    const files = folder
      .under(directory)
      .map((path) => [relative(directory, path), icpc.withConstants(folder.text(path))] as const);
    if (files.length > 0) included[language] = Object.fromEntries(files);
    const isSolved = known.some(
      ({ source, verdict }) =>
        verdict === 'AC' &&
        directoryFor(icpc, source.language) === directory &&
        LANGUAGES[source.language].features.node === LANGUAGES[language].features.node,
    );
    const isOwn = (name: string): boolean =>
      [language, ...(LANGUAGES[language].features.node ? ['javascript' as const] : [])].some((each) =>
        LANGUAGES[each].extensions.some((extension) => name.endsWith(extension)),
      );
    if (LANGUAGES[language].features.node && !fitsNode(included[language] ?? {})) return false;
    if (
      language === 'typescript' &&
      directory !== 'include/javascript' &&
      folder.under('include/typescript').length > 0
    )
      return false;
    return !needsDriver || isSolved || files.some(([name, text]) => isOwn(name) && isDriver(name, text));
  });
  if (languages.length === 0) notes.add('omission', 'include/');
  for (const directory of new Set(languages.map((language) => directoryFor(icpc, language))))
    for (const path of folder.under(directory)) notes.add('included', path);
  return {
    included: Object.keys(included).length > 0 ? included : undefined,
    languages: languages.length < SOURCE_LANGUAGES.length ? languages : undefined,
  };
}
