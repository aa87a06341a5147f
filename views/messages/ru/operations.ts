import type { Translated } from '../catalogue.ts';
import type { operations as english } from '../en/operations.ts';

export const operations: Translated<typeof english> = {};
