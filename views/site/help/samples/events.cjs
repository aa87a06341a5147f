let text = '';
process.stdin.setEncoding('utf8');
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  const [a, b] = text.split(' ').map(Number);
  console.log(a + b);
});
