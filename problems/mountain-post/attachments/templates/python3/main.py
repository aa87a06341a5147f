import sys

input = sys.stdin.readline

n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(n - 1)]
addresses = list(map(int, input().split()))

print(len(roads), len(addresses))
