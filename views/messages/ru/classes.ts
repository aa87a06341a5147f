import type { Translated } from '../catalogue.ts';
import type { classes as english } from '../en/classes.ts';

export const classes: Translated<typeof english> = {
  'nav.classes': 'Классы',
};
