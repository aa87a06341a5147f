#include <cstdio>

int main() {
  char word[101];
  scanf("%100s", word);

  // Counts each character that does not finish a letter of two.
  int count = 1;
  for (int i = 1; word[i] != '\0'; i++) {
    bool endsShOrCh = word[i] == 'h' && (word[i - 1] == 's' || word[i - 1] == 'c');
    // In ng' the g belongs to the apostrophe, so the n stands alone.
    bool endsNg = word[i] == 'g' && word[i - 1] == 'n' && word[i + 1] != '\'';
    if (!endsShOrCh && !endsNg && word[i] != '\'') count++;
  }
  printf("%d\n", count);
}
