n, d = map(int, input().split())
positions = list(map(int, input().split()))
profits = list(map(int, input().split()))

# best[i] is the greatest profit from the first i sites.
best = [0] * (n + 1)
far_enough = 0
for i in range(n):
    while positions[i] - positions[far_enough] >= d:
        far_enough += 1
    best[i + 1] = max(best[i], best[far_enough] + profits[i])
print(best[n])
