import type { Judge } from '../../../judge/index.ts';
import { MAX_REJECTIONS, WorkLost } from './work-lost.ts';

/** The part of judging that other machines can do. */
export type SolutionJudge = Pick<Judge, 'workers' | 'judge' | 'customRun'>;

/** Always gets a result: lost work is repeated, and done here if no worker is ready or able. */
export function withFallback(remote: SolutionJudge, local: SolutionJudge): SolutionJudge {
  const choose = (): SolutionJudge => (remote.workers > 0 ? remote : local);

  async function insist<Result>(work: (judge: SolutionJudge) => Promise<Result>): Promise<Result> {
    for (let rejections = 0; ;) {
      try {
        return await work(rejections < MAX_REJECTIONS ? choose() : local);
      } catch (error) {
        if (!(error instanceof WorkLost)) throw error;
        if (error.refusal !== undefined) rejections++;
      }
    }
  }

  return {
    get workers() {
      return choose().workers;
    },
    judge: (...given) => insist((judge) => judge.judge(...given)),
    customRun: (...given) => insist((judge) => judge.customRun(...given)),
  };
}
