const [a, b] = readline().split(' ').map(Number);
console.log(Math.abs(a) + Math.abs(b));
