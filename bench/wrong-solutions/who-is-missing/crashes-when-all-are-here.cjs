const [[n], calls] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const missing = Array.from({ length: n }, (_, index) => index + 1).filter((pupil) => !calls.includes(pupil));
console.log(missing.length);
console.log(missing.map(String).reduce((line, pupil) => `${line} ${pupil}`));
