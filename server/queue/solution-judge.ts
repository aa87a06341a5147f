import type { Judge } from '../../judge/index.ts';
import { WorkLost } from './work-lost.ts';

/** The part of judging that other machines can do. */
export type SolutionJudge = Pick<Judge, 'workers' | 'judge' | 'tryOut'>;

/** For runs and rejudging, which have no row to wait in: lost work is repeated, and here if no worker is ready. */
export function withFallback(remote: SolutionJudge, local: SolutionJudge): SolutionJudge {
  const choose = (): SolutionJudge => (remote.workers > 0 ? remote : local);

  async function insist<Result>(work: (judge: SolutionJudge) => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work(choose());
      } catch (error) {
        if (!(error instanceof WorkLost)) throw error;
      }
    }
  }

  return {
    get workers() {
      return choose().workers;
    },
    judge: (...given) => insist((judge) => judge.judge(...given)),
    tryOut: (...given) => insist((judge) => judge.tryOut(...given)),
  };
}
