export { addClassServices, classRoutes, type ClassServices } from './wiring.ts';
