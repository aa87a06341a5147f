piece, square = input().split()


def mark(across, up):
    """The number for a square that is so many columns and rows away from the piece."""
    if across == 0 and up == 0:
        return 2
    is_straight = across == 0 or up == 0
    is_diagonal = across == up
    reaches = {
        'Shoh': max(across, up) == 1,
        'Farzin': is_straight or is_diagonal,
        'Ruh': is_straight,
        'Fil': is_diagonal,
        'Ot': across * up == 2,
    }
    return 1 if reaches[piece] else 0


piece_column = 'ABCDEFGH'.index(square[0])
piece_row = int(square[1])
for row in range(8, 0, -1):
    print(*[mark(abs(column - piece_column), abs(row - piece_row)) for column in range(8)])
