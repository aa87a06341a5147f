/** The CSV library is loaded for the first roster, and not at each start. */
export const loadReader = (): Promise<typeof import('./read-roster.ts')> => import('./read-roster.ts');
