import type { Benchmark } from './measure.ts';

export const OPERATIONS: Record<string, Benchmark> = {};
