const lines = require('fs').readFileSync(0, 'utf8').split('\n').slice(0, -1);
let lineNumber = 0;

function reject(uz, en, ru) {
  console.error(`[uz] ${lineNumber}-satr: ${uz} kutilgan edi`);
  console.error(`[en] Line ${lineNumber}: expected ${en}`);
  console.error(`[ru] Строка ${lineNumber}: ожидается ${ru}`);
  process.exit(43);
}

function readIntegers(count, min, max) {
  const tokens = (lines[lineNumber++] ?? '').split(' ');
  const fits = (token) => /^(0|-?[1-9]\d*)$/.test(token) && Number(token) >= min && Number(token) <= max;
  if (tokens.length !== count || !tokens.every(fits)) {
    reject(
      `${min} dan ${max} gacha ${count} ta butun son`,
      `${count} integers from ${min} to ${max}`,
      `строка целых чисел (${count}) от ${min} до ${max}`,
    );
  }
  return tokens.map(Number);
}

readIntegers(2, -1000, 1000);

if (lineNumber++ < lines.length) reject('maʼlumotlar oxiri', 'the end of the input', 'конец данных');
process.exit(42);
