n, m = map(int, input().split())
calls = list(map(int, input().split()))

print(n)
print(*calls)
