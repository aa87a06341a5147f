distance, hour = map(int, input().split())

print(distance, hour)
