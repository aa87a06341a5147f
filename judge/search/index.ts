export * from './api.ts';
export { type Obstacle, obstaclesTo, obstaclesToStrength } from './obstacles.ts';
export { measureStrength } from './strength.ts';
export { sizeMeasureOf } from './ladder.ts';
