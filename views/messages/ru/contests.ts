import type { Translated } from '../catalogue.ts';
import type { contests as english } from '../en/contests.ts';

export const contests: Translated<typeof english> = {};
