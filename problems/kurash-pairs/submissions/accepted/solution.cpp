#include <algorithm>
#include <cstdio>

const int MAX_N = 10000;
int weight[MAX_N + 1], order[MAX_N], pairs[MAX_N / 2][2];

int main() {
  int n, d;
  scanf("%d %d", &n, &d);
  for (int i = 0; i < n; i++) {
    order[i] = i + 1;
    scanf("%d", &weight[i + 1]);
  }
  std::sort(order, order + n, [](int a, int b) { return weight[a] < weight[b]; });

  // The lightest wrestler who is left meets the next lightest, or nobody.
  int count = 0;
  for (int i = 1; i < n; i++) {
    if (weight[order[i]] - weight[order[i - 1]] > d) continue;
    pairs[count][0] = order[i - 1];
    pairs[count][1] = order[i];
    count++;
    i++;
  }

  printf("%d\n", count);
  for (int i = 0; i < count; i++) printf("%d %d\n", pairs[i][0], pairs[i][1]);
}
