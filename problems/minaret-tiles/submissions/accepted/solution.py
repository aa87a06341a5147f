k = int(input())
counts = list(map(int, input().split()))

colours = [chr(ord('A') + index) * counts[index] for index in range(k)]
colours.sort(key=len, reverse=True)
tiles = ''.join(colours)

if 2 * len(colours[0]) > len(tiles):
    print(-1)
else:
    # The first half of the tiles takes the even places, and the second half the odd ones.
    half = (len(tiles) + 1) // 2
    ring = [''] * len(tiles)
    ring[0::2] = tiles[:half]
    ring[1::2] = tiles[half:]
    print(''.join(ring))
