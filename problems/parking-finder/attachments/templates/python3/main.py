def solve(floors):
    return len(floors)
