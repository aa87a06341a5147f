#include <cstdio>

int main() {
  int caseCount;
  scanf("%d", &caseCount);
  for (int number = 1; number <= caseCount; number++) {
    int size;
    scanf("%d", &size);
    // An empty border gives every cell four neighbours.
    char grid[12][12] = {};
    for (int y = 1; y <= size; y++) scanf("%10s", &grid[y][1]);

    printf("Case %d:\n", number);
    for (int y = 1; y <= size; y++) {
      for (int x = 1; x <= size; x++) {
        if (grid[y][x] != '.') continue;
        char letter = 'A';
        while (letter == grid[y - 1][x] || letter == grid[y + 1][x] || letter == grid[y][x - 1] ||
               letter == grid[y][x + 1])
          letter++;
        grid[y][x] = letter;
      }
      printf("%s\n", &grid[y][1]);
    }
  }
}
