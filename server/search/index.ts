import type { Route } from '../http/route.ts';

export type SearchServices = object;

export function createSearchServices(_parts: object): SearchServices {
  return {};
}

export function searchRoutes(_services: SearchServices): Route[] {
  return [];
}
