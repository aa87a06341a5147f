#include <cctype>
#include <cstdio>
#include <vector>

// All floors lie in one array, each with a border of walls, so a step is an addition.
const int WIDTH = 52, FLOOR_SIZE = WIDTH * WIDTH, CELL_COUNT = 10 * FLOOR_SIZE;
const int STEPS[] = {-WIDTH, WIDTH, -1, 1};
const int STEP_COST = 1, RAMP_COST = 3;
// In UTF-8 a free place is two bytes, of which only the second is kept.
const int SKIPPED_BYTE = 0xC2, FREE_PLACE = 0xB7, WALL = 0;

int symbols[CELL_COUNT];
bool isSettled[CELL_COUNT];
// The sum of a ramp's two ends: take one away, and the other is left.
int sumOfEnds[10];
// Costs are small integers, so a list of cells for each cost replaces the heap of Dijkstra's algorithm.
std::vector<int> cellsByCost[RAMP_COST * CELL_COUNT];

int readSymbol() {
  int symbol = getchar();
  // Spaces are road, so they must not be skipped.
  while (symbol == '\n' || symbol == '\r' || symbol == SKIPPED_BYTE) symbol = getchar();
  return symbol == '*' || symbol == 'C' ? WALL : symbol;
}

int leastCost() {
  for (int cost = 0; cost < RAMP_COST * CELL_COUNT; cost++) {
    for (int cell : cellsByCost[cost]) {
      if (symbols[cell] == FREE_PLACE) return cost;
      if (isSettled[cell]) continue;
      isSettled[cell] = true;

      for (int step : STEPS) {
        int next = cell + step, symbol = symbols[next];
        if (isdigit(symbol)) cellsByCost[cost + RAMP_COST].push_back(sumOfEnds[symbol - '0'] - next);
        else if (symbol != WALL) cellsByCost[cost + STEP_COST].push_back(next);
      }
    }
  }
  return -1;
}

int main() {
  int floorCount, rowCount, columnCount;
  scanf("%d %d %d", &floorCount, &rowCount, &columnCount);
  for (int floor = 0; floor < floorCount; floor++) {
    for (int row = 1; row <= rowCount; row++) {
      for (int column = 1; column <= columnCount; column++) {
        int cell = floor * FLOOR_SIZE + row * WIDTH + column, symbol = readSymbol();
        symbols[cell] = symbol;
        if (symbol == 'E') cellsByCost[0].push_back(cell);
        if (isdigit(symbol)) sumOfEnds[symbol - '0'] += cell;
      }
    }
  }
  printf("%d\n", leastCost());
}
