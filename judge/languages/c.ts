import { gccLanguage } from './gcc.ts';

const STARTER = `#include <stdio.h>

int main(void) {

  return 0;
}
`;

export const c = gccLanguage({
  name: 'C',
  extensions: ['.c'],
  packageCode: 'c',
  starter: { batch: STARTER, dialogue: STARTER },
  driver: 'gcc',
  kind: 'c',
  standards: ['gnu17'],
});
