price, first, step = map(int, input().split())

print(price, first, step)
