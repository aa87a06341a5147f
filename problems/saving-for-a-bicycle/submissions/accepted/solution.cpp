#include <cstdio>

int main() {
  int price, first, step;
  scanf("%d %d %d", &price, &first, &step);

  int days = 0, saved = 0;
  while (saved < price) {
    saved += first + days * step;
    days++;
  }
  printf("%d\n", days);
}
