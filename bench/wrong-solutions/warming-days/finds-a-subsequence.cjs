const [, temperatures] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const longest = temperatures.map(() => 1);
for (let i = 0; i < temperatures.length; i++) {
  for (let j = 0; j < i; j++) {
    if (temperatures[j] < temperatures[i]) longest[i] = Math.max(longest[i], longest[j] + 1);
  }
}
console.log(Math.max(...longest));
