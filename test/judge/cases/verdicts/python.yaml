a syntax error:
  language: python
  source: "a = 1\nb = = 2\n"
  verdict: CE
  reason: { location: { line: 2, column: 5 } }
  message: SyntaxError

wrong indentation:
  language: python
  source: "if True:\nprint(1)\n"
  verdict: CE
  reason: { location: { line: 2 } }
  message: IndentationError

an error in a function:
  language: python
  source: "def f():\n    return [][0]\nf()\n"
  verdict: RTE
  message: "line 2.\nIndexError"

an error inside the library:
  language: python
  source: "import fractions\n\nfractions.Fraction('x')\n"
  verdict: RTE
  reason: { location: { line: 3 } }

an error in a thread:
  language: python
  source: "import threading\ndef main():\n    1 / 0\nthreading.Thread(target=main).start()\n"
  verdict: RTE
  reason: { location: { line: 3 } }

reading past the end:
  language: python
  source: "input()\ninput()\n"
  input: "1\n"
  verdict: RTE
  message: "line 2.\nEOFError"

numpy:
  language: python
  source: "import sys\nimport numpy as np\n"
  verdict: CE
  reason: { location: { line: 2 }, advice: { kind: python-package, subject: numpy } }

numpy after a docstring:
  language: python
  source: "'''Adds.'''\nfrom numpy.linalg import det\n"
  verdict: CE
  reason: { location: { line: 2 }, advice: { kind: python-package, subject: numpy } }

numpy inside a function:
  language: python
  source: "def main():\n    import numpy\nmain()\n"
  verdict: RTE
  reason: { location: { line: 2 }, advice: { kind: python-package, subject: numpy } }

recursion past the limit:
  language: python
  source: "def f(n):\n    return f(n + 1)\nf(0)\n"
  verdict: RTE
  reason: { location: { line: 2 }, advice: { kind: recursion-limit } }

recursion past the memory:
  language: python
  source: "import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return n and f(n - 1) + 1\nf(3 * 10**6)\n"
  limits: { memoryLimitMib: 32 }
  verdict: MLE

recursion through the library past the memory:
  language: python
  source: "import functools, sys\nsys.setrecursionlimit(10**9)\n@functools.lru_cache(None)\ndef f(n):\n    return n and f(n - 1) + 1\nf(10**6)\n"
  limits: { memoryLimitMib: 32 }
  verdict: MLE

one list far above the memory limit:
  language: python
  source: 'a = [0] * 10**12'
  verdict: MLE

a list that grows past the memory limit:
  language: python
  source: 'a = [[0] * 1000 for _ in range(20000)]'
  limits: { memoryLimitMib: 32 }
  verdict: MLE

a loop that is too long:
  language: python
  source: 'for _ in range(10**9): pass'
  limits: { timeLimitMs: 100 }
  verdict: TLE
