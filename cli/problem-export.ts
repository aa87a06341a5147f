import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { type Export, exportProblem, ProblemError, readPackage } from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { usageError, systemLocale } from './locale.ts';
import { openJudge } from './open-judge.ts';
import { allowUnconfinedOption, dataOption, jsonOption, UsageError, workersOption } from './options.ts';
import { languageOption, problemArgument, reportLeftOut, withProblem } from './problem-argument.ts';
import { printable, ProgressLine } from './terminal.ts';
import { cacheOption, TestCache } from './test-cache.ts';

interface Options {
  data: string;
  json?: boolean;
  workers?: number;
  cache?: string;
  lang?: Locale;
  allowUnconfined?: boolean;
}

async function exportFolder(directory: string, options: Options, locale: Locale): Promise<Export> {
  const read = await readPackage(directory);
  await reportLeftOut(read.leftOut, locale);
  const cache = new TestCache(options.cache);
  const judge = await openJudge({ ...options, files: cache.files });
  const progress = new ProgressLine();
  try {
    const { problem, testSet } = await cache.buildWhole(judge, read, progress);
    return await exportProblem({ ...problem, testSet, packageId: problem.origin?.id }, cache.files);
  } finally {
    progress.clear();
    await judge.close();
  }
}

async function exportStored(
  name: string,
  dataDirectory: string,
  locale: Locale,
): Promise<Export | undefined> {
  const { describeFault, exportFromSite, StartError } = await import('../server/index.ts');
  return exportFromSite(dataDirectory, name).catch((error: unknown) => {
    if (error instanceof ProblemError) throw new UsageError(`${name}: ${describeFault(error.fault, locale)}`);
    throw error instanceof StartError ? new UsageError(error.message) : error;
  });
}

/** A file that is there already is replaced only by a whole one. */
async function write(exported: Export, file: string, { json }: Options, locale: Locale): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    await pipeline(await exported.zip(), createWriteStream(partial));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { code } = error as NodeJS.ErrnoException;
    throw code ? await usageError(locale, 'cli.unwritable-file', { file, cause: code }) : error;
  }
  if (json) return console.log(JSON.stringify({ file, notes: exported.notes }));
  const { createTranslator, describeExportNotes } = await import('../server/index.ts');
  const translator = createTranslator(locale);
  const notes = describeExportNotes(exported.notes, translator).map((line) => `  ${line}`);
  console.log(
    printable([translator.t('export.done', { file }), translator.t('export.elsewhere'), ...notes].join('\n')),
  );
}

export function registerProblemExport(group: Command): void {
  group
    .command('export')
    .description("write a problem as an ICPC 2025-09 package; a site's problem goes before a bundled one")
    .addArgument(problemArgument())
    .argument('<out.zip>', 'the file to write')
    .addOption(dataOption())
    .addOption(jsonOption())
    .addOption(workersOption())
    .addOption(cacheOption())
    .addOption(languageOption())
    .addOption(allowUnconfinedOption())
    .action(async (name: string, file: string, options: Options, command: Command) => {
      const locale = options.lang ?? systemLocale();
      const isSiteMeant =
        command.getOptionValueSource('data') !== 'default' || (existsSync(options.data) && !existsSync(name));
      const stored = isSiteMeant ? await exportStored(name, options.data, locale) : undefined;
      if (stored) return write(stored, file, options, locale);
      await withProblem(name, locale, async (directory) =>
        write(await exportFolder(directory, options, locale), file, options, locale),
      );
    });
}
