import type { Command } from 'commander';
import {
  type Choices,
  DEFAULT_SOURCE_LIMIT_BYTES,
  describeReason,
  MAX_TEST_FILE_MIB,
  obstaclesTo,
  readPackage,
  type SearchResult,
} from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { readChoices, rowsOption, symbolOption } from './choices.ts';
import { systemLocale } from './locale.ts';
import { readSource } from './judge-inputs.ts';
import { UsageError } from './options.ts';
import { problemArgument, withProblem } from './problem-argument.ts';
import { refuseObstacles, type SearchFlags, searchOptions, withBuiltTests } from './search-inputs.ts';
import { searchText } from './search-text.ts';

interface Options extends SearchFlags {
  symbol?: string[];
  rows?: Choices['rows'];
}

const STAGES = { trying: 'Trying inputs', shrinking: 'Shrinking', confirming: 'Confirming' };

function toJson({ counterexample, isOnlySlow, tried, timings }: SearchResult, isAboutTime: boolean): object {
  const times = isAboutTime ? { timings } : {};
  if (!counterexample || isOnlySlow)
    return { found: false, tried, ...(isOnlySlow && { slow: true }), ...times };
  const { input, answer, output, verdict, reason } = counterexample.run;
  const message = describeReason(reason!);
  return {
    found: true,
    input: input.text,
    expected: answer.text,
    actual: output.text,
    verdict,
    message,
    tried,
    ...times,
  };
}

async function search(directory: string, file: string, options: Options, locale: Locale): Promise<void> {
  const source = await readSource(file, DEFAULT_SOURCE_LIMIT_BYTES / 1024, locale);
  const read = await readPackage(directory);
  await refuseObstacles(obstaclesTo(read), locale);
  const choices = await readChoices(read.rules.notation, options, locale);
  const [result, verdict] = await withBuiltTests(
    read,
    options,
    async ({ judge, problem, testSet, progress }) => {
      const judged = await judge.judge(source, testSet, {
        choices,
        onTest: (_, index) => progress.show('Judging', index + 1, testSet.tests.length),
      });
      if (judged.reason) throw new UsageError(`${file}: ${judged.message}`);
      const failedName = judged.tests.find((test) => test.verdict !== 'AC')?.name;
      const failed = testSet.tests.find(({ name }) => name === failedName);
      const isShown = failed?.isExample || problem.feedback === 'first-failure';
      const suspect = { source, choices, failedInput: isShown ? failed?.input : undefined };
      const found = await judge.search.counterexample(suspect, problem, {
        budgetMs: options.budget * 1000,
        seed: options.seed,
        previewBytes: options.json ? MAX_TEST_FILE_MIB * 1024 ** 2 : undefined,
        onProgress: ({ stage, tried, spentMs }) =>
          progress.show(
            `${STAGES[stage]} (${tried})`,
            Math.min(Math.floor(spentMs / 1000), options.budget),
            options.budget,
          ),
      });
      return [found, found.counterexample?.run.verdict ?? judged.verdict] as const;
    },
  );
  if (result.tried === 0) await refuseObstacles(['no-input'], locale);
  const isAboutTime = verdict === 'TLE';
  console.log(
    options.json ? JSON.stringify(toJson(result, isAboutTime)) : searchText(result, isAboutTime, locale),
  );
  process.exitCode = result.counterexample && !result.isOnlySlow ? 1 : 0;
}

export function registerCounterexample(program: Command): void {
  const command = program
    .command('counterexample')
    .description('find a small input on which a solution fails')
    .addArgument(problemArgument())
    .argument('<file>', 'a .js, .ts, .py, .cpp or .c file');
  for (const option of [...searchOptions(), symbolOption(), rowsOption()]) command.addOption(option);
  command.action((name: string, file: string, options: Options) => {
    const locale = options.lang ?? systemLocale();
    return withProblem(name, locale, (directory) => search(directory, file, options, locale));
  });
}
