#include <cstdio>

const int MAX_N = 10000, MAX_HEIGHT = 1000;
int area[MAX_N], height[MAX_N];

int main() {
  int n, volume;
  scanf("%d %d", &n, &volume);
  for (int i = 0; i < n; i++) scanf("%d %d", &area[i], &height[i]);

  // The higher the level, the more water it takes.
  double low = 0, high = MAX_HEIGHT + volume;
  for (int round = 0; round < 70; round++) {
    double level = (low + high) / 2, needed = 0;
    for (int i = 0; i < n; i++) {
      if (level > height[i]) needed += area[i] * (level - height[i]);
    }
    if (needed < volume) low = level;
    else high = level;
  }
  printf("%.9f\n", low);
}
