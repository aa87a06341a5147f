#include <cstdio>

int main() {
  int n, temperatures[1000];
  scanf("%d", &n);
  for (int day = 0; day < n; day++) scanf("%d", &temperatures[day]);

  int longest = 1, length = 1;
  for (int day = 1; day < n; day++) {
    if (temperatures[day] > temperatures[day - 1]) length++;
    else length = 1;
    if (length > longest) longest = length;
  }
  printf("%d\n", longest);
}
