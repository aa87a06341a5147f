n = int(input())

# The leak is always in one of the sections from low to high.
low, high = 1, n
while low < high:
    middle = (low + high + 1) // 2
    print('?', middle, flush=True)
    if input() == 'YES':
        low = middle
    else:
        high = middle - 1
print('!', low)
