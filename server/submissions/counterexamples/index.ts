import type { Route } from '../../platform/http/route.ts';
import { TestStrength } from './test-strength.ts';
import { strengthRoutes } from './strength-routes.ts';
import { solverSearchRoutes } from './search-routes.ts';
import { SearchService } from './search-service.ts';

export interface SearchServices {
  searches: SearchService;
  testStrength: TestStrength;
}

type Parts = ConstructorParameters<typeof SearchService>[0] & ConstructorParameters<typeof TestStrength>[0];

export function createSearchServices(parts: Parts): SearchServices {
  return {
    searches: new SearchService(parts),
    testStrength: new TestStrength(parts),
  };
}

export function searchRoutes(
  services: Parameters<typeof solverSearchRoutes>[0] & Parameters<typeof strengthRoutes>[0],
): Route[] {
  return [...solverSearchRoutes(services), ...strengthRoutes(services)];
}
