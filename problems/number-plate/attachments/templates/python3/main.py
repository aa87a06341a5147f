plate = input()

print(plate)
