word = input()

count = 0
i = 0
while i < len(word):
    # In ng' the g belongs to the apostrophe, so the n stands alone.
    is_pair = word[i : i + 2] in ['sh', 'ch', 'ng', "o'", "g'"] and word[i : i + 3] != "ng'"
    i += 2 if is_pair else 1
    count += 1
print(count)
