const size = Number(process.argv[3]);
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

console.log(`${between(-size, size)} ${between(-size, size)}`);
