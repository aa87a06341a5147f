piece, square = input().split()

print(piece, square)
