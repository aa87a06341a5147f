n, d = map(int, input().split())
weights = list(map(int, input().split()))

print(n, d, len(weights))
