n, volume = map(int, input().split())
paddies = [tuple(map(int, input().split())) for _ in range(n)]

# Flood the paddies from the lowest up, until the water no longer reaches the next one.
paddies.sort(key=lambda paddy: paddy[1])
flooded_area = 0
earth = 0
level = float('inf')
for area, height in paddies:
    if level <= height:
        break
    flooded_area += area
    earth += area * height
    level = (volume + earth) / flooded_area
print(f'{level:.9f}')
