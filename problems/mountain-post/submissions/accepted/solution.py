import sys

input = sys.stdin.readline

n, m = map(int, input().split())

# Once a village has only one road left, these two sums are that road's other end and its length.
road_count = [0] * (n + 1)
neighbour_sum = [0] * (n + 1)
length_sum = [0] * (n + 1)
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    for village, other in (u, v), (v, u):
        road_count[village] += 1
        neighbour_sum[village] += other
        length_sum[village] += length

# The distance from a village to the farthest letter at it or beyond it, if there is one.
farthest = [None] * (n + 1)
for village in map(int, input().split()):
    farthest[village] = 0

# Cutting off dead ends until only village 1 is left needs no recursion, however deep the tree is.
needed = 0
dead_ends = [village for village in range(2, n + 1) if road_count[village] == 1]
while dead_ends:
    village = dead_ends.pop()
    parent, length = neighbour_sum[village], length_sum[village]
    if farthest[village] is not None:
        needed += length
        farthest[parent] = max(farthest[parent] or 0, farthest[village] + length)
    road_count[parent] -= 1
    neighbour_sum[parent] -= village
    length_sum[parent] -= length
    if parent != 1 and road_count[parent] == 1:
        dead_ends.append(parent)

# Each needed road is travelled twice, except on the way to the farthest letter.
print(2 * needed - farthest[1])
