for number in range(1, int(input()) + 1):
    size = int(input())
    grid = [list(input()) for _ in range(size)]

    for y in range(size):
        for x in range(size):
            if grid[y][x] != '.':
                continue
            neighbours = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            taken = {grid[row][column] for row, column in neighbours if 0 <= row < size and 0 <= column < size}
            grid[y][x] = min(set('ABCDE') - taken)

    print(f'Case {number}:')
    for row in grid:
        print(''.join(row))
