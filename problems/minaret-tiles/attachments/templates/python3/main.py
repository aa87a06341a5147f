k = int(input())
counts = list(map(int, input().split()))

print(*counts)
