n, k = map(int, input().split())
readings = list(map(int, input().split()))

# A period is a window of k minutes, and before it the best tail, which may be empty.
window = sum(readings[:k])
tail = 0
best = window
for leaving, entering in zip(readings, readings[k:]):
    window += entering - leaving
    tail += leaving
    if tail < 0:
        tail = 0
    if window + tail > best:
        best = window + tail
print(best)
