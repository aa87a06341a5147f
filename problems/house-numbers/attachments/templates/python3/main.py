first, last, digit = map(int, input().split())

print(first, last, digit)
