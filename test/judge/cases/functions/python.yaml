# The problem is the one of forms.yaml.
a function named solve: { language: python, source: "def solve(a, b): return add(a, b)\ndef add(a, b, c=0): return a + b + c\ndef other(): pass" }
the last function: { language: python, source: "def same(a): return a\ndef add(a, b): return same(a) + b" }
a lambda: { language: python, source: 'lambda a,b:a+b' }
a cached function: { language: python, source: "from functools import lru_cache\n@lru_cache(None)\ndef add(a, b): return add(a + 1, b - 1) if b else a" }
what a function prints is not its answer: { language: python, source: "def solve(a, b):\n    print('debug')\n    return a + b" }
an integer that no float holds: { language: python, source: 'lambda a,b:a**40', answer: "12157665459056928801\n" }
a generator for an array: { language: python, source: 'lambda a,b:(n for n in(a,b))', answer: "3,4\n" }
an error in a function: { language: python, source: "def solve(a, b):\n    return a / 0", verdict: RTE, reason: { location: { line: 2 } } }
a program with a function: { language: python, source: "def solve(a, b): return a + b\nprint(solve(*map(int, input().split())))" }
a program that closes its input: { language: python, source: 'print(sum(map(int, open(0).read().split())))' }
a program that forgets to print: { language: python, source: "def solve(a, b): return a + b\nsolve(*map(int, input().split()))", verdict: WA }
a program in a thread: { language: python, source: "import threading\ndef main(): print(sum(map(int, input().split())))\nthreading.Thread(target=main).start()" }
