// Dijkstra's algorithm on a made-up graph, with the containers that contest solutions use.
#include <bits/stdc++.h>
using namespace std;

int main() {
  const int n = 400000;
  mt19937 random(1);
  vector<vector<pair<int, int>>> edges(n);
  for (int i = 0; i < 8 * n; i++) edges[i % n].push_back({int(random() % n), int(random() % 1000)});
  vector<long long> distance(n, LLONG_MAX);
  set<pair<long long, int>> open = {{distance[0] = 0, 0}};
  map<long long, int> counts;
  while (!open.empty()) {
    auto [far, from] = *open.begin();
    open.erase(open.begin());
    counts[far]++;
    for (auto [to, length] : edges[from]) {
      if (far + length >= distance[to]) continue;
      open.erase({distance[to], to});
      open.insert({distance[to] = far + length, to});
    }
  }
  cout << counts.size() << '\n';
}
