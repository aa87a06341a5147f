threads = input()

print(threads)
