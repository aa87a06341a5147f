#include <cstdio>

int main() {
  int first, last, digit;
  scanf("%d %d %d", &first, &last, &digit);

  int count = 0;
  for (int house = first; house <= last; house++) {
    for (int rest = house; rest > 0; rest /= 10) {
      if (rest % 10 == digit) count++;
    }
  }
  printf("%d\n", count);
}
