# Dijkstra's algorithm on a made-up graph.
import heapq

n = 100000
edges = [[((i * 7919 + k * 104729) % n, (i * k) % 1000) for k in range(1, 9)] for i in range(n)]
distance = {0: 0}
heap = [(0, 0)]
while heap:
    far, at = heapq.heappop(heap)
    if far > distance[at]:
        continue
    for to, length in edges[at]:
        if far + length < distance.get(to, 1 << 60):
            distance[to] = far + length
            heapq.heappush(heap, (far + length, to))
print(sum(distance.values()))
