const lines = require('fs').readFileSync(0, 'utf8').split('\n').slice(0, -1);
let lineNumber = 0;

function reject(expected) {
  console.error(`Line ${lineNumber}: expected ${expected}`);
  process.exit(43);
}

function readIntegers(count, min, max) {
  const tokens = (lines[lineNumber++] ?? '').split(' ');
  const fits = (token) => /^(0|-?[1-9]\d*)$/.test(token) && Number(token) >= min && Number(token) <= max;
  if (tokens.length !== count || !tokens.every(fits)) reject(`${count} integers from ${min} to ${max}`);
  return tokens.map(Number);
}

readIntegers(2, -1000, 1000);

if (lineNumber++ < lines.length) reject('the end of the input');
process.exit(42);
