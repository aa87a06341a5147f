import type { Option } from 'commander';
import {
  DEFAULT_SEARCH_BUDGET_MS,
  type Judge,
  type Obstacle,
  type ProblemPackage,
  type TestSet,
} from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { loadTranslator } from './locale.ts';
import { openJudge } from './open-judge.ts';
import {
  allowUnconfinedOption,
  integerBetween,
  jsonOption,
  setting,
  UsageError,
  workersOption,
} from './options.ts';
import { languageOption } from './problem-argument.ts';
import { ProgressLine } from './terminal.ts';
import { cacheOption, TestCache } from './test-cache.ts';

const MAX_BUDGET_SECONDS = 3600;
const MAX_SEED = 999_999_999;

export interface SearchFlags {
  json?: boolean;
  budget: number;
  seed: number;
  workers?: number;
  cache?: string;
  lang?: Locale;
  allowUnconfined?: boolean;
}

export function searchOptions(): Option[] {
  return [
    jsonOption(),
    setting('--budget <seconds>', "one search's time, added up over the workers")
      .argParser(integerBetween(1, MAX_BUDGET_SECONDS))
      .default(DEFAULT_SEARCH_BUDGET_MS / 1000),
    setting('--seed <n>', 'another seed tries other inputs')
      .argParser(integerBetween(0, MAX_SEED))
      .default(0),
    workersOption(),
    cacheOption(),
    languageOption(),
    allowUnconfinedOption(),
  ];
}

export async function refuseObstacles(obstacles: (Obstacle | 'no-input')[], locale: Locale): Promise<void> {
  if (obstacles.length === 0) return;
  const { t } = await loadTranslator(locale);
  throw new UsageError(obstacles.map((obstacle) => t(`obstacle.${obstacle}`)).join('\n'));
}

export interface Workplace {
  judge: Judge;
  /** Of an imported package, this names a reference solver that is known to pass. */
  problem: ProblemPackage;
  testSet: TestSet;
  cache: TestCache;
  progress: ProgressLine;
}

export async function withBuiltTests<T>(
  problem: ProblemPackage,
  { cache: folder, workers, allowUnconfined }: SearchFlags,
  use: (workplace: Workplace) => Promise<T>,
): Promise<T> {
  const [cache, progress] = [new TestCache(folder), new ProgressLine()];
  const judge = await openJudge({ files: cache.files, workers, allowUnconfined });
  try {
    return await use({ ...(await cache.buildWhole(judge, problem, progress)), judge, cache, progress });
  } finally {
    progress.clear();
    await judge.close();
  }
}
