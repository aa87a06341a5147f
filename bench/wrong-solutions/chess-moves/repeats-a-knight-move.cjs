const [piece, square] = require('fs').readFileSync(0, 'utf8').trim().split(' ');
const board = Array.from({ length: 8 }, () => Array(8).fill(0));
const [row, column] = [8 - Number(square[1]), square.charCodeAt(0) - 65];
const straight = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const diagonal = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const knight = [
  [1, 2],
  [2, 1],
  [-1, 2],
  [-2, 1],
  [1, -2],
  [2, -1],
  [-1, -2],
  [-2, 1],
];
const moves = { Ruh: straight, Fil: diagonal, Ot: knight }[piece] ?? [...straight, ...diagonal];
const steps = piece === 'Ot' || piece === 'Shoh' ? 1 : 7;
for (const [down, right] of moves) {
  for (let step = 1; step <= steps; step++) {
    const [r, c] = [row + down * step, column + right * step];
    if (r >= 0 && r < 8 && c >= 0 && c < 8) board[r][c] = 1;
  }
}
board[row][column] = 2;
console.log(board.map((cells) => cells.join(' ')).join('\n'));
