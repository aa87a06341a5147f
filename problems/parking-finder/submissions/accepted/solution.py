from heapq import heappop, heappush

STEP_COST = 1
RAMP_COST = 3


def least_cost(cells):
    """Dijkstra's algorithm. `cells` gives the symbol at each (floor, row, column) that a car may enter."""
    ramps = [cell for cell in cells if cells[cell].isdigit()]
    other_end = {a: b for a in ramps for b in ramps if a != b and cells[a] == cells[b]}
    heap = [(0, cell) for cell in cells if cells[cell] == 'E']
    settled = set()
    while heap:
        cost, cell = heappop(heap)
        if cells[cell] == '·':
            return cost
        if cell in settled:
            continue
        settled.add(cell)

        f, r, c = cell
        for target in [(f, r - 1, c), (f, r + 1, c), (f, r, c - 1), (f, r, c + 1)]:
            if target in other_end:
                heappush(heap, (cost + RAMP_COST, other_end[target]))
            elif target in cells and target not in settled:
                heappush(heap, (cost + STEP_COST, target))
    return -1


floor_count, row_count, _ = map(int, input().split())
cells = {}
for floor in range(floor_count):
    for row in range(row_count):
        # Spaces are road, so nothing may be stripped.
        for column, symbol in enumerate(input()):
            if symbol not in '*C':
                cells[floor, row, column] = symbol

print(least_cost(cells))
