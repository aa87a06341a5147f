import { Workshop } from '../authoring/workshop.ts';
import type { Route } from '../http/route.ts';
import { GapFinder } from './gap-finder.ts';
import { gapRoutes } from './gap-routes.ts';
import { solverSearchRoutes } from './search-routes.ts';
import { SearchService } from './search-service.ts';

export interface SearchServices {
  searches: SearchService;
  gapFinder: GapFinder;
}

type Parts = ConstructorParameters<typeof SearchService>[0] &
  Omit<ConstructorParameters<typeof GapFinder>[0], 'workshop'>;

export function createSearchServices(parts: Parts): SearchServices {
  return {
    searches: new SearchService(parts),
    gapFinder: new GapFinder({ ...parts, workshop: new Workshop(parts) }),
  };
}

export function searchRoutes(
  services: Parameters<typeof solverSearchRoutes>[0] & Parameters<typeof gapRoutes>[0],
): Route[] {
  return [...solverSearchRoutes(services), ...gapRoutes(services)];
}
