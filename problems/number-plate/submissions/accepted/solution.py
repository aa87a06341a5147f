plate = input()

# The shape has a 9 for each digit and an A for each letter.
shape = ''.join('9' if character.isdigit() else 'A' for character in plate)
has_region = not plate.startswith('00')

if has_region and shape == '99A999AA':
    print('PERSON')
elif has_region and shape == '99999AAA':
    print('COMPANY')
else:
    print('ERROR')
