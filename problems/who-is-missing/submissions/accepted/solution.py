n, m = map(int, input().split())
calls = list(map(int, input().split()))

present = set(calls)
missing = [pupil for pupil in range(1, n + 1) if pupil not in present]
print(len(missing))
print(*missing)
