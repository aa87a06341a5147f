word = input()

print(word)
