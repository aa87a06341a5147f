const [, temperatures] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let [previous, current, longest] = [0, 0, 0];
for (const temperature of temperatures) {
  current = temperature > previous ? current + 1 : Math.min(current, 1);
  longest = Math.max(longest, current);
  previous = temperature;
}
console.log(longest);
