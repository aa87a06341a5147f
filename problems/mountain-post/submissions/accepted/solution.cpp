#include <cstdio>
#include <vector>

struct Road {
  int to, length;
};

const int MAX_N = 200000;
std::vector<Road> roads[MAX_N + 1];
bool hasLetter[MAX_N + 1];
long long needed = 0, farthest = 0;

// Returns whether there is a letter for this village, or for one beyond it.
bool visit(int village, int parent, long long depth) {
  bool isNeeded = hasLetter[village];
  if (isNeeded && depth > farthest) farthest = depth;
  for (Road road : roads[village]) {
    if (road.to != parent && visit(road.to, village, depth + road.length)) {
      needed += road.length;
      isNeeded = true;
    }
  }
  return isNeeded;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 1; i < n; i++) {
    int u, v, length;
    scanf("%d %d %d", &u, &v, &length);
    roads[u].push_back({v, length});
    roads[v].push_back({u, length});
  }
  for (int i = 0; i < m; i++) {
    int village;
    scanf("%d", &village);
    hasLetter[village] = true;
  }

  visit(1, 0, 0);
  // Each needed road is travelled twice, except on the way to the farthest letter.
  printf("%lld\n", 2 * needed - farthest);
}
