#include <cstdio>

int main() {
  // The leak is always in one of the sections from low to high.
  int low = 1, high;
  scanf("%d", &high);
  while (low < high) {
    int middle = low + (high - low + 1) / 2;
    printf("? %d\n", middle);
    // Without this the question would wait in a buffer, and no reply would come.
    fflush(stdout);

    char reply[4];
    scanf("%3s", reply);
    if (reply[0] == 'Y') low = middle;
    else high = middle - 1;
  }
  printf("! %d\n", low);
}
