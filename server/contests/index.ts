import type { Route } from '../http/route.ts';

export type ContestServices = object;

export function createContestServices(_parts: object): ContestServices {
  return {};
}

export function contestRoutes(_services: ContestServices): Route[] {
  return [];
}
