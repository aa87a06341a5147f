export { classEndpoints } from './api/classes.ts';
export { addClassServices, classRoutes, type ClassServices } from './wiring.ts';
