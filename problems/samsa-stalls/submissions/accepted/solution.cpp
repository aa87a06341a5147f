#include <cstdio>

const int MAX_N = 100000;
int positions[MAX_N], profits[MAX_N];
// best[i] is the greatest profit from the first i sites.
long long best[MAX_N + 1];

int main() {
  int n, d;
  scanf("%d %d", &n, &d);
  for (int i = 0; i < n; i++) scanf("%d", &positions[i]);
  for (int i = 0; i < n; i++) scanf("%d", &profits[i]);

  int farEnough = 0;
  for (int i = 0; i < n; i++) {
    while (positions[i] - positions[farEnough] >= d) farEnough++;
    long long withStall = best[farEnough] + profits[i];
    best[i + 1] = withStall > best[i] ? withStall : best[i];
  }
  printf("%lld\n", best[n]);
}
