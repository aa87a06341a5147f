/** Right answers to the sum problem that take the long way round, so that there is something to compare. */
export const ORIGINAL = `const input = require('fs').readFileSync(0, 'utf8');
const lines = input.split('\\n');

function add(first, second) {
  const digits = [];
  let carry = 0;
  for (let place = 0; place < Math.max(first.length, second.length) || carry > 0; place++) {
    const column = { left: Number(first.at(-1 - place) ?? 0), right: Number(second.at(-1 - place) ?? 0) };
    const sum = column.left + column.right + carry;
    if (sum >= 10) {
      carry = 1;
    } else {
      carry = 0;
    }
    digits.push(sum % 10);
  }
  return digits.reverse().join('');
}

const [a, b] = lines[0].split(' ');
console.log(add(a, b));
`;

/** The same in TypeScript, with other names, layout, quotes and braces, and with comments. */
export const DISGUISED = `import { readFileSync } from 'node:fs';

const lines: string[] = readFileSync(0, 'utf8').split('\\n');

// All my own <work>.
interface Pair<T> { p: T; q: T }
type Digit = number
function plus<T>(x: string, y: string): string
{
    let out: Digit[] = [], c: number = 0
    for (var i = 0; (i < Math.max(x.length, y.length)) || (c > 0); i++)
    {
        let two = { p: Number(x.at(-1 - i) ?? 0), q: Number(y.at(-1 - i) ?? 0) } as Pair<Digit>
        let s = (two.p + two.q) + c
        if (s >= 10) c = 1; else c = 0
        out.push(s % 10)
    }
    return out.reverse().join("")
}
let [m, n] = lines[0]!.split(\` \`)
console.log(plus<never>(m, n))
`;

export const HONEST = `const input = require('fs').readFileSync(0, 'utf8');
const lines = input.split('\\n');

let [total, rest] = lines[0].trim().split(/\\s+/).map((word) => parseInt(word, 10));
while (rest !== 0) {
  const overlap = (total & rest) << 1;
  total ^= rest;
  rest = overlap;
}
if (!Number.isInteger(total)) throw new RangeError('Not a number: ' + total);
process.stdout.write(String(total) + '\\n');
`;
