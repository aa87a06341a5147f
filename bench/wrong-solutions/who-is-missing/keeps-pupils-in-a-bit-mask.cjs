const [[n], calls] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const here = calls.reduce((mask, pupil) => mask | (1 << pupil), 0);
const missing = [];
for (let pupil = 1; pupil <= n; pupil++) if (!(here & (1 << pupil))) missing.push(pupil);
console.log(`${missing.length}\n${missing.join(' ')}`);
