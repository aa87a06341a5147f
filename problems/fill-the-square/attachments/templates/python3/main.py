for number in range(1, int(input()) + 1):
    size = int(input())
    grid = [list(input()) for _ in range(size)]

    print(f'Case {number}:')
    for row in grid:
        print(''.join(row))
