import type { Benchmark, Row } from '../measure.ts';
import { runWithFaults } from './fault-run.ts';

function faultBenchmark(description: string, hasRedis: boolean): Benchmark {
  return {
    description,
    async run(folder): Promise<Row[]> {
      const seed = Number(process.env.SEED ?? 1);
      const startedMs = performance.now();
      const report = await runWithFaults(folder, { seed, submissionCount: 2000, faultCount: 50, hasRedis });
      if (report.wrongs.length > 0) throw new Error(`With SEED=${seed}:\n${report.wrongs.join('\n')}`);
      return [
        {
          seed,
          ...report.faults,
          acknowledged: report.acknowledgedCount,
          'judged again': report.repeatedCount,
          wrong: report.wrongs.length,
          seconds: (performance.now() - startedMs) / 1000,
        },
      ];
    },
  };
}

export const faults = faultBenchmark(
  '2,000 known verdicts, while the site, workers, fork servers and Redis are killed',
  true,
);
export const embeddedFaults = faultBenchmark(
  'the same with no Redis: the site and its fork servers are killed',
  false,
);
