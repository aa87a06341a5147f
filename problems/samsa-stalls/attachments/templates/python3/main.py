n, d = map(int, input().split())
positions = list(map(int, input().split()))
profits = list(map(int, input().split()))

print(n, d, len(positions), len(profits))
