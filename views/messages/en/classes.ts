export const classes = {
  'nav.classes': 'Classes',
} as const;
