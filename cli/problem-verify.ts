import type { Command } from 'commander';
import {
  ProblemError,
  type ProblemFinding,
  type ProblemPackage,
  readPackage,
  reportOf,
  toVerification,
  type Verification,
  verifyProblem,
} from '../judge/index.ts';
import { type Locale, LOCALES } from '../server/platform/i18n/locales.ts';
import { inspectMarkup } from '../server/platform/markup/inspect.ts';
import { systemLocale } from './locale.ts';
import { openJudge } from './open-judge.ts';
import { allowUnconfinedOption, jsonOption, setting, workersOption } from './options.ts';
import {
  languageOption,
  problemArgument,
  reportLeftOut,
  reportNotes,
  reportRaisedMemory,
  withProblem,
} from './problem-argument.ts';
import { ProgressLine } from './terminal.ts';
import { cacheOption, TestCache } from './test-cache.ts';

interface Options {
  json?: boolean;
  strict?: boolean;
  workers?: number;
  cache?: string;
  lang?: Locale;
  allowUnconfined?: boolean;
}

/** The renderer is loaded only here, so that other commands start quickly. */
async function markupFindings(problem: ProblemPackage): Promise<ProblemFinding[]> {
  const { MarkdownRenderer } = await import('../server/platform/markup/markdown.ts');
  const texts = { ...problem, imageNames: Object.keys(problem.images) };
  return inspectMarkup(new MarkdownRenderer(), texts, `/problems/${problem.slug}/images/`);
}

async function verifyFolder(directory: string, options: Options, locale: Locale): Promise<void> {
  let problem = await readPackage(directory);
  await reportLeftOut(problem.leftOut, locale);
  reportRaisedMemory(problem.raisedFromMemoryMib);
  const cache = new TestCache(options.cache);
  const { workers, allowUnconfined } = options;
  const judge = await openJudge({ files: cache.files, workers, allowUnconfined });
  const progress = new ProgressLine();
  let verification: Verification;
  try {
    const built = await cache.buildWhole(judge, problem, progress);
    problem = built.problem;
    verification = await verifyProblem(
      judge,
      { ...problem, testSet: built.testSet },
      {
        languages: LOCALES,
        markup: await markupFindings(problem),
        onProgress: (done, total) => progress.show('Verifying', done, total),
      },
    );
  } catch (error) {
    // A package that can be read but not built has failed a check, like any other.
    if (!(error instanceof ProblemError)) throw error;
    verification = toVerification([{ severity: 'error', ...error.fault }]);
  } finally {
    progress.clear();
    await judge.close();
  }
  if (problem.origin?.format !== 'hakam')
    await reportNotes(reportOf(problem)?.notes.filter(({ section }) => section !== 'taken') ?? [], locale);
  const { verificationText } = await import('./verification-text.ts');
  console.log(
    options.json
      ? JSON.stringify(verification)
      : verificationText(verification, problem.rules.limits.timeLimitMs, locale),
  );
  process.exitCode = verification.hasErrors || (options.strict && verification.findings.length > 0) ? 1 : 0;
}

export function registerProblemVerify(group: Command): void {
  group
    .command('verify')
    .description("check a problem's texts, tests and known solutions")
    .addArgument(problemArgument())
    .addOption(setting('--strict', 'fail on warnings too'))
    .addOption(jsonOption())
    .addOption(workersOption())
    .addOption(cacheOption())
    .addOption(languageOption())
    .addOption(allowUnconfinedOption())
    .action((name: string, options: Options) => {
      const locale = options.lang ?? systemLocale();
      return withProblem(name, locale, (directory) => verifyFolder(directory, options, locale));
    });
}
