import type { Command } from 'commander';
import { readPackage } from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { systemLocale } from './locale.ts';
import { openJudge } from './open-judge.ts';
import {
  allowUnconfinedOption,
  dataOption,
  jsonOption,
  setting,
  UsageError,
  workersOption,
} from './options.ts';
import {
  languageOption,
  problemArgument,
  reportLeftOut,
  reportRaisedMemory,
  withProblem,
} from './problem-argument.ts';
import { printable, ProgressLine } from './terminal.ts';

interface Options {
  data: string;
  slug?: string;
  json?: boolean;
  workers?: number;
  lang?: Locale;
  allowUnconfined?: boolean;
}

async function importFolder(directory: string, options: Options, locale: Locale): Promise<void> {
  const problem = await readPackage(directory);
  await reportLeftOut(problem.leftOut, locale);
  reportRaisedMemory(problem.raisedFromMemoryMib);
  const { createTranslator, describeReport, importProblem, Refusal, StartError } =
    await import('../server/index.ts');
  const translator = createTranslator(locale);
  const { t, say } = translator;
  const progress = new ProgressLine();
  const { workers, allowUnconfined } = options;
  const imported = await importProblem(problem, {
    slug: options.slug,
    dataDirectory: options.data,
    openJudge: (files) => openJudge({ files, workers, allowUnconfined }),
    onProgress: (done, total) => progress.show('Importing', done, total),
  })
    .catch((error: unknown) => {
      if (error instanceof Refusal)
        throw new UsageError(`${error.details.field ? '--slug: ' : ''}${say(error.phrase)}`);
      throw error instanceof StartError ? new UsageError(error.message) : error;
    })
    .finally(() => progress.clear());
  if (options.json) return console.log(JSON.stringify(imported));
  const { verificationText } = await import('./verification-text.ts');
  const { slug, version, state, testCount: count } = imported;
  if (imported.report) console.log(`${printable(describeReport(imported.report, translator))}\n`);
  console.log(verificationText(imported.verification, imported.timeLimitMs, locale));
  console.log(
    t('import.done', { slug, version, tests: t('unit.tests', { count }), state: t(`state.${state}`) }),
  );
}

export function registerProblemImport(group: Command): void {
  group
    .command('import')
    .description("store a problem in a site's data folder")
    .addArgument(problemArgument())
    .addOption(dataOption())
    .addOption(
      setting(
        '--slug <slug>',
        "the problem's address (default: from the package, or the name of its folder or zip)",
      ),
    )
    .addOption(jsonOption())
    .addOption(workersOption())
    .addOption(languageOption())
    .addOption(allowUnconfinedOption())
    .action((name: string, options: Options) => {
      const locale = options.lang ?? systemLocale();
      return withProblem(name, locale, (directory) => importFolder(directory, options, locale));
    });
}
