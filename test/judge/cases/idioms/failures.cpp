// The input names the way to fail, so that one compile serves them all. A comment names each line that must be blamed.
#include <cassert>
#include <cstdio>
#include <cstring>
#include <vector>

#define FAILURE(name) if (!strcmp(chosen, #name))

char table[200 << 20];
volatile int zero, *volatile nowhere;
// A name that the C library has too.
int backtrace[4];

[[gnu::noinline]] int depth(int n) {
  volatile int frame[8] = {n};
  return n ? depth(n - 1) + frame[0] : 0;
}

[[gnu::noinline]] void store() { *nowhere = 1; } // null_pointer
[[gnu::noinline]] int at(std::vector<int> &items) { return items.at(zero + 5); } // exception

int main() {
  char chosen[64];
  scanf("%s", chosen);
  std::vector<int> items(1);
  FAILURE(null_pointer) store();
  FAILURE(exception) at(items), puts("");
  FAILURE(assertion) assert(zero == 1); // assertion
  FAILURE(static_array) memset(table, 1, sizeof table), putchar(table[zero]);
  FAILURE(vector) items.resize(50 << 20, 1);
  FAILURE(huge_vector) items.resize(1LL << 40);
  FAILURE(recursion) printf("%d", depth(5'000'000));
  return items[zero] + backtrace[zero];
}
