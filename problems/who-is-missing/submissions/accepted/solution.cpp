#include <cstdio>

int main() {
  int n, m;
  scanf("%d %d", &n, &m);

  bool isPresent[1001] = {};
  int missingCount = n;
  for (int i = 0; i < m; i++) {
    int pupil;
    scanf("%d", &pupil);
    if (!isPresent[pupil]) missingCount--;
    isPresent[pupil] = true;
  }

  printf("%d\n", missingCount);
  for (int pupil = 1; pupil <= n; pupil++) {
    if (!isPresent[pupil]) printf("%d ", pupil);
  }
  printf("\n");
}
