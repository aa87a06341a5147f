threads = input()

note = ''
length = 0
for i, colour in enumerate(threads):
    length += 1
    if i + 1 == len(threads) or threads[i + 1] != colour:
        note += str(length) + colour
        length = 0
print(note)
