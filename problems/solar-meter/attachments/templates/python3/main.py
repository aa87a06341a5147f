n, k = map(int, input().split())
readings = list(map(int, input().split()))

print(n, k, len(readings))
