import type { Command } from 'commander';
import {
  ProblemError,
  readPackage,
  reportOf,
  toVerification,
  type Verification,
  verifyProblem,
} from '../judge/index.ts';
import { type Language, LANGUAGES } from '../server/platform/i18n/locales.ts';
import { localeLanguage } from './complaints.ts';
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
  lang?: Language;
  allowUnconfined?: boolean;
}

async function verifyFolder(directory: string, options: Options, language: Language): Promise<void> {
  let problem = await readPackage(directory);
  reportLeftOut(problem.leftOut, language);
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
        languages: LANGUAGES,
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
    await reportNotes(reportOf(problem)?.notes.filter(({ section }) => section !== 'taken') ?? [], language);
  const { verificationText } = await import('./verification-text.ts');
  console.log(
    options.json
      ? JSON.stringify(verification)
      : verificationText(verification, problem.rules.limits.timeLimitMs, language),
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
      const language = options.lang ?? localeLanguage();
      return withProblem(name, language, (directory) => verifyFolder(directory, options, language));
    });
}
