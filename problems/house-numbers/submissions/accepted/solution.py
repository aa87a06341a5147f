first, last, digit = map(int, input().split())

count = 0
for house in range(first, last + 1):
    count += str(house).count(str(digit))
print(count)
