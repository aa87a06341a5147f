#include <cstdio>

int main() {
  char threads[1001];
  scanf("%1000s", threads);

  int length = 0;
  for (int i = 0; threads[i] != '\0'; i++) {
    length++;
    if (threads[i + 1] != threads[i]) {
      printf("%d%c", length, threads[i]);
      length = 0;
    }
  }
  printf("\n");
}
