import { isNative } from '../native/source.ts';
import type { SearchedProblem } from './api.ts';

export type Obstacle = 'interactive' | 'no-reference' | 'no-generator' | 'no-validator' | 'foreign-reference';

/** What keeps a search from working on a problem. */
export function obstaclesTo({
  rules,
  tools,
  generators,
}: Pick<SearchedProblem, 'rules' | 'tools' | 'generators'>): Obstacle[] {
  if (rules.comparison.mode === 'interactor') return ['interactive'];
  const isMissing = {
    'no-reference': !tools.reference,
    'no-generator': Object.keys(generators).length === 0,
    'no-validator': tools.validators.length === 0,
  };
  return (Object.keys(isMissing) as (keyof typeof isMissing)[]).filter((obstacle) => isMissing[obstacle]);
}

/** Variants are made only of JavaScript and TypeScript. */
export function obstaclesToStrength(problem: Parameters<typeof obstaclesTo>[0]): Obstacle[] {
  const { reference } = problem.tools;
  return reference && isNative(reference)
    ? [...obstaclesTo(problem), 'foreign-reference']
    : obstaclesTo(problem);
}

export function refuseObstacles(obstacles: Obstacle[]): void {
  if (obstacles.length > 0) throw new Error(`This problem cannot be searched: ${obstacles.join(', ')}.`);
}
