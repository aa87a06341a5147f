import type { Translated } from '../catalogue.ts';
import type { packages as english } from '../en/packages.ts';

export const packages: Translated<typeof english> = {};
