import type { PackageFiles } from './site-problems.ts';

/** Gives the sum problem a generator of the 49 pairs from -3 to 3, where no test has a negative sum. */
export const SEARCHABLE: PackageFiles = {
  'hakam.yaml': `reference: submissions/accepted/reference.js
generators:
  random: { source: generators/random.js, min_size: 3, max_size: 3 }
`,
  'generators/random.js':
    'const seed = process.argv[2]; console.log(`${(seed % 7) - 3} ${(Math.floor(seed / 7) % 7) - 3}`);',
};

/** Its reference solver has a branch that no test reaches, and a condition that changes nothing. */
export const WEAK: PackageFiles = {
  ...SEARCHABLE,
  'submissions/accepted/reference.js': `const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
const isNegative = String(a).startsWith('-');
const sum = isNegative ? b - Math.abs(a) : Math.abs(a) + b;
console.log(sum);
`,
};
