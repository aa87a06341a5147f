#include <cstdio>
#include <cstdlib>
#include <cstring>

// Whether the piece reaches a square that is so many columns and rows away.
bool reaches(const char *piece, int across, int up) {
  bool isStraight = across == 0 || up == 0;
  bool isDiagonal = across == up;
  if (strcmp(piece, "Shoh") == 0) return across <= 1 && up <= 1;
  if (strcmp(piece, "Farzin") == 0) return isStraight || isDiagonal;
  if (strcmp(piece, "Ruh") == 0) return isStraight;
  if (strcmp(piece, "Fil") == 0) return isDiagonal;
  return across * up == 2;
}

int main() {
  char piece[7], square[3];
  scanf("%6s %2s", piece, square);

  for (char row = '8'; row >= '1'; row--) {
    for (char column = 'A'; column <= 'H'; column++) {
      int across = abs(column - square[0]), up = abs(row - square[1]);
      int mark = across + up == 0 ? 2 : reaches(piece, across, up);
      printf("%d%c", mark, column == 'H' ? '\n' : ' ');
    }
  }
}
