n, volume = map(int, input().split())
paddies = [tuple(map(int, input().split())) for _ in range(n)]

print(volume, len(paddies))
