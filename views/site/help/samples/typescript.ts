import { createInterface } from 'node:readline';

for await (const line of createInterface(process.stdin)) {
  const numbers: number[] = line.split(' ').map(Number);
  console.log(numbers.reduce((a, b) => a + b));
}
