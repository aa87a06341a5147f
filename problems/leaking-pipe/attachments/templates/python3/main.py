n = int(input())

print('?', n, flush=True)
reply = input()

print('!', n if reply == 'YES' else 1)
