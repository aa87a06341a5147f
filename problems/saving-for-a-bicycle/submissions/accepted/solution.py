price, first, step = map(int, input().split())

days = 0
saved = 0
while saved < price:
    saved += first + days * step
    days += 1
print(days)
