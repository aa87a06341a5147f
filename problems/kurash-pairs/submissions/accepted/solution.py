n, d = map(int, input().split())
weights = list(map(int, input().split()))

# The heaviest wrestler who is left meets the next heaviest, or nobody.
waiting = sorted(range(n), key=lambda wrestler: weights[wrestler])
pairs = []
while len(waiting) > 1:
    heaviest = waiting.pop()
    if weights[heaviest] - weights[waiting[-1]] <= d:
        pairs.append((heaviest + 1, waiting.pop() + 1))

print(len(pairs))
for first, second in pairs:
    print(first, second)
