#include <cstdio>

const int MAX_N = 1000000;
// totals[i] is the sum of the first i readings.
long long totals[MAX_N + 1];

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 1; i <= n; i++) {
    int reading;
    scanf("%d", &reading);
    totals[i] = totals[i - 1] + reading;
  }

  long long lowestStart = 0, best = totals[k];
  for (int end = k; end <= n; end++) {
    if (totals[end - k] < lowestStart) lowestStart = totals[end - k];
    if (totals[end] - lowestStart > best) best = totals[end] - lowestStart;
  }
  printf("%lld\n", best);
}
