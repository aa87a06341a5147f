import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  type FileStore,
  measureStrength,
  obstaclesToStrength,
  readPackage,
  type Strength,
  type Survivor,
} from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { systemLocale } from './locale.ts';
import { setting, UsageError } from './options.ts';
import { problemArgument, withProblem } from './problem-argument.ts';
import { refuseObstacles, type SearchFlags, searchOptions, withBuiltTests } from './search-inputs.ts';
import { strengthText } from './search-text.ts';

interface Options extends SearchFlags {
  save?: string;
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`Cannot use the folder for --save: ${(error as Error).message}`);
  }
}

/** The name comes from the content, so it never replaces another test. */
function save({ counterexample }: Survivor, files: FileStore, folder?: string): string | undefined {
  if (!counterexample?.file || folder === undefined) return undefined;
  const path = join(folder, `found-${counterexample.file.hash.slice(0, 8)}.in`);
  copyFileSync(files.path(counterexample.file), path);
  return path;
}

function toJson({ survivors, ...counts }: Strength, savedPaths: (string | undefined)[]): object {
  const listed = survivors.map(({ counterexample: found, ...survivor }, index) => ({
    ...survivor,
    found: found !== undefined,
    ...(found && { verdict: found.run.verdict, bytes: found.bytes, path: savedPaths[index] }),
    ...(found?.input.isCut === false && { input: found.input.text }),
  }));
  return { ...counts, survivors: listed };
}

async function measure(directory: string, options: Options, locale: Locale): Promise<void> {
  const read = await readPackage(directory);
  await refuseObstacles(obstaclesToStrength(read), locale);
  if (options.save !== undefined) makeFolder(options.save);
  const [strength, savedPaths] = await withBuiltTests(
    read,
    options,
    async ({ judge, problem, testSet, cache, progress }) => {
      const measured = await measureStrength(judge, problem, testSet.tests, {
        budgetMs: options.budget * 1000,
        seed: options.seed,
        onProgress: (stage, done, total) =>
          progress.show(stage === 'judging' ? 'Judging variants' : 'Searching', done, total || 1),
      });
      return [measured, measured.survivors.map((each) => save(each, cache.files, options.save))] as const;
    },
  );
  console.log(
    options.json ? JSON.stringify(toJson(strength, savedPaths)) : strengthText(strength, savedPaths),
  );
  process.exitCode = strength.survivors.some(({ counterexample }) => counterexample) ? 1 : 0;
}

export function registerProblemStrength(group: Command): void {
  const command = group
    .command('strength')
    .description("find the faults that a problem's tests miss")
    .addArgument(problemArgument())
    .addOption(setting('--save <dir>', 'write the inputs that it finds there, such as data/secret'));
  for (const option of searchOptions()) command.addOption(option);
  command.action((name: string, options: Options) => {
    const locale = options.lang ?? systemLocale();
    return withProblem(name, locale, (directory) => measure(directory, options, locale));
  });
}
