distance, hour = map(int, input().split())

fare = 8000
if distance > 3:
    fare += 1500 * (distance - 3)
if hour >= 22 or hour < 6:
    fare += 5000
print(fare)
