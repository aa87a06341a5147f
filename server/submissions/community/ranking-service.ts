import { type Paged, paged, Refusal, type Slice } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import type { Solver } from './progress-store.ts';

const PAGE_SIZE = 25;

export interface Standing extends Solver {
  /** Equal counts share a rank. Someone who has solved nothing has none. */
  rank: number | undefined;
}

/** Users by the number of problems that they have solved. */
export class RankingService {
  constructor(private readonly use: Uses<'progress'>) {}

  page(wanted?: number): Paged<Standing> {
    const total = this.use.progress.countSolversAbove(0);
    return paged({ total, size: PAGE_SIZE, wanted }, (slice) => this.#standings(slice));
  }

  leaders(limit: number): Standing[] {
    return this.#standings({ offset: 0, limit });
  }

  standingOf(username: string): Standing {
    const solver = this.use.progress.findSolver(username);
    if (!solver) throw new Refusal('not-found', ['account.unknown', { username }]);
    return { ...solver, rank: solver.solvedCount > 0 ? this.#rankOf(solver) : undefined };
  }

  #rankOf({ solvedCount }: Solver): number {
    return this.use.progress.countSolversAbove(solvedCount) + 1;
  }

  #standings(slice: Slice): Standing[] {
    let rank = 0;
    return this.use.progress.listSolvers(slice).map((solver, index, solvers) => {
      // The first row may be tied with rows of the page before.
      if (index === 0) rank = this.#rankOf(solver);
      else if (solver.solvedCount !== solvers[index - 1]?.solvedCount) rank = slice.offset + index + 1;
      return { ...solver, rank };
    });
  }
}
