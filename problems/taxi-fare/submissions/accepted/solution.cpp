#include <cstdio>

int main() {
  int distance, hour;
  scanf("%d %d", &distance, &hour);

  int fare = 8000;
  if (distance > 3) fare += 1500 * (distance - 3);
  if (hour >= 22 || hour < 6) fare += 5000;
  printf("%d\n", fare);
}
