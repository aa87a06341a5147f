import type { Route } from '../http/route.ts';

export type ClassServices = object;

export function createClassServices(_parts: object): ClassServices {
  return {};
}

export function classRoutes(_services: ClassServices): Route[] {
  return [];
}
