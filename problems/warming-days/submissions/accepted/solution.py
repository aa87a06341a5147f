n = int(input())
temperatures = list(map(int, input().split()))

longest = 1
length = 1
for day in range(1, n):
    if temperatures[day] > temperatures[day - 1]:
        length += 1
    else:
        length = 1
    longest = max(longest, length)
print(longest)
