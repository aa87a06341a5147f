import type { Problem } from './problem.ts';

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export const STATUSES = ['solved', 'tried', 'unsolved'] as const;
export const SORTS = ['easiest', 'hardest', 'most-solved', 'least-solved', 'newest', 'name'] as const;

export interface CatalogFilter {
  /** Words to search for. */
  q?: string;
  tag?: string;
  difficulty?: number;
  /** The viewer's own. `unsolved` includes `tried`. */
  status?: (typeof STATUSES)[number];
  /** By default: matches of the name, then the beginner's path, then from easy to hard. */
  sort?: (typeof SORTS)[number];
}

/** A line of the catalogue. */
export interface ListedProblem extends Pick<Problem, 'slug' | 'names' | 'difficulty' | 'pathStep'> {
  tags: string[];
  solverCount: number;
  /** The viewer's own. */
  mark: 'solved' | 'tried' | null;
}
