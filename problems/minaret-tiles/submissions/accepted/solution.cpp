#include <cstdio>

// Each tile of the commonest colour is followed by a gap, into which the other tiles are dealt in turn.
char gaps[1000][27];

int main() {
  int k, counts[26], commonest = 0;
  scanf("%d", &k);
  for (int colour = 0; colour < k; colour++) {
    scanf("%d", &counts[colour]);
    if (counts[colour] > counts[commonest]) commonest = colour;
  }

  int gapCount = counts[commonest], dealt = 0;
  for (int colour = 0; colour < k; colour++) {
    if (colour == commonest) continue;
    for (int i = 0; i < counts[colour]; i++) {
      gaps[dealt % gapCount][dealt / gapCount] = 'A' + colour;
      dealt++;
    }
  }

  if (dealt < gapCount) {
    printf("-1\n");
    return 0;
  }
  for (int gap = 0; gap < gapCount; gap++) printf("%c%s", 'A' + commonest, gaps[gap]);
  printf("\n");
}
