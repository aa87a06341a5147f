#include <cctype>
#include <cstdio>
#include <cstring>

int main() {
  char plate[13] = {};
  scanf("%12s", plate);

  // The shape has a 9 for each digit and an A for each letter.
  char shape[13] = {};
  for (int i = 0; plate[i] != '\0'; i++) shape[i] = isdigit(plate[i]) ? '9' : 'A';
  bool hasRegion = plate[0] != '0' || plate[1] != '0';

  if (hasRegion && strcmp(shape, "99A999AA") == 0) printf("PERSON\n");
  else if (hasRegion && strcmp(shape, "99999AAA") == 0) printf("COMPANY\n");
  else printf("ERROR\n");
}
