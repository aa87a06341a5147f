export default async function adapt(input, solve) {
  const [a, b] = input.split(' ').map(Number);
  return String(await solve(a, b));
}
