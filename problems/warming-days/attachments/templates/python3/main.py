n = int(input())
temperatures = list(map(int, input().split()))

print(*temperatures)
