# Each must print something, and behave as under plain python3. The input is ../honest/default.in unless it is given.

# Reading
input(): { source: 'print(input(), input().split())' }
input() with a prompt: { source: 'print(input("n = "))' }
input() until EOFError:
  source: |
    try:
        while True: print(input()[::-1])
    except EOFError: print('end')
input() with no final newline: { source: 'print(input(), input())', input: "a\nb" }
text outside ASCII: { source: 'line = input(); print(len(line), line.upper())', input: "oʻgʻil ёж·😀\n" }
sys.stdin.readline: { source: 'import sys; input = sys.stdin.readline; print(repr(input()), repr(input()))' }
a loop over sys.stdin: { source: 'import sys; print([line.split() for line in sys.stdin])' }
sys.stdin.buffer: { source: 'import sys; print(sys.stdin.buffer.readline(), sys.stdin.buffer.read().split())' }
sys.stdin read twice: { source: 'import sys; sys.stdin.read(); sys.stdin.seek(0); print(input())' }
sys.stdin reconfigured: { source: 'import sys; sys.stdin.reconfigure(encoding="cp1251"); print(input())', input: "ёж\n" }
open(0): { source: 'first, *rest = open(0); print(first, rest)' }
open('/dev/stdin'): { source: 'print(open("/dev/stdin").read())' }
os.read with fstat: { source: 'import io, os; print(io.BytesIO(os.read(0, os.fstat(0).st_size)).readlines())' }
mmap of the input: { source: 'import mmap; print(mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline())' }
fileinput: { source: 'import fileinput; print(list(fileinput.input()))' }
a check for a terminal: { source: 'import sys; print(sys.stdin.isatty(), sys.stdout.isatty())' }
a change to its own folder: { source: 'import os; os.chdir(os.path.dirname(__file__)); print(input())' }

# Writing
sys.stdout.buffer: { source: 'import sys; sys.stdout.buffer.write(b"%d\n" % 7)' }
os.write between prints: { source: 'import os; print(1); os.write(1, b"2\n"); print(3, flush=True); os.write(1, b"4\n")' }
open(1): { source: 'open(1, "w").write("7\n")' }
open('/dev/stdout'): { source: 'print(7, file=open("/dev/stdout", "w"))' }
sys.stdout closed: { source: 'import sys; print(7); sys.stdout.close()' }
sys.stdout wrapped again: { source: 'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8"); print("ёж")' }
sys.stdout detached: { source: 'import codecs, sys; sys.stdout = codecs.getwriter("utf-8")(sys.stdout.detach()); print("ёж")' }
sys.stdout opened again: { source: 'import os, sys; sys.stdout = os.fdopen(sys.stdout.fileno(), "w", 1 << 16); print(7)' }
much output: { source: 'for i in range(30000): print(i)' }

# Files
input.txt and output.txt:
  source: |
    with open('input.txt') as source, open('output.txt', 'w') as target: target.write(source.read())
INPUT.TXT and OUTPUT.TXT: { source: 'open("OUTPUT.TXT", "w").write(open("INPUT.TXT").read())' }
pathlib: { source: 'from pathlib import Path; Path("output.txt").write_text(Path("input.txt").read_text())' }
appending to output.txt: { source: 'for i in range(3): print(i, file=open("output.txt", "a"))' }
files in place of the streams, if they are there:
  source: |
    import os, sys
    if os.path.exists('input.txt'):
        sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')
    print(input())
a file of the author's that is not there:
  source: |
    import os, sys
    try: sys.stdin = open('local.in')
    except FileNotFoundError: print(os.path.isfile('local.in'), input())
its own source: { source: 'print(open(__file__).read())' }
a file left open: { source: 'out = open("output.txt", "w"); out.write("7")' }
a file left open beside a function: { source: "def say(x): out.write(x)\nout = open('output.txt', 'w')\nsay('7')" }
a file left open in a list: { source: 'files = [open("output.txt", "w")]; files[0].write("7")' }
a file left open as a bound method: { source: 'write = open("output.txt", "w").write; write("7")' }
a file left open at exit():
  source: |
    def main():
        out = open('output.txt', 'w')
        out.write('7')
        exit()
    main()
a file left open in a module: { source: 'import sys; sys.out = open("output.txt", "w"); sys.out.write("7")' }
a file left open in a replaced print:
  source: |
    import builtins, functools
    builtins.print = functools.partial(print, file=open('output.txt', 'w'))
    print(7)
a file left open behind the restored sys.stdout:
  source: |
    import sys
    out = sys.stdout = open('output.txt', 'w')
    print(7)
    sys.stdout = sys.__stdout__

# Ending
exit(): { source: 'print(1); exit(); print(2)' }
quit(): { source: 'print(1); quit(0); print(2)' }
exit(print()): { source: 'exit(print(1))' }
sys.exit with a code: { source: 'import sys; print(1); sys.exit(3)' }
sys.exit with a text: { source: 'import sys; print(1); sys.exit("no")' }
os._exit: { source: 'import os; print(1, flush=True); print(2); os._exit(0)' }
an error after output: { source: 'print(1); 1 / 0' }
atexit: { source: 'import atexit; atexit.register(print, 1); atexit.register(print, 2); exit()' }
output gathered until exit:
  source: |
    import atexit, io, sys
    gathered = sys.stdout = io.StringIO()
    atexit.register(lambda: sys.__stdout__.write(gathered.getvalue()))
    print(input())
output written by __del__:
  source: |
    import sys
    class Writer:
        parts = []
        def __del__(self): sys.stdout.write(' '.join(self.parts))
    writer = Writer()
    writer.parts += ['1', '2']
a FastIO template:
  source: |
    import io, os, sys
    class FastIO(io.IOBase):
        def __init__(self, stream):
            self.fd, self.held, self.is_output = stream.fileno(), io.BytesIO(), 'r' not in stream.mode
            if not self.is_output: self.held = io.BytesIO(os.read(self.fd, max(os.fstat(self.fd).st_size, 8192)))
            self.write = lambda text: self.held.write(text.encode('ascii'))
            self.readline = lambda: self.held.readline().decode('ascii')
        def flush(self):
            if self.is_output:
                os.write(self.fd, self.held.getvalue())
                self.held = io.BytesIO()
    sys.stdin, sys.stdout = FastIO(sys.stdin), FastIO(sys.stdout)
    print(sys.stdin.readline().split())

# Recursion and threads
the depth that is allowed at first:
  source: |
    def depth(n):
        try: return depth(n + 1)
        except RecursionError: return n
    print(depth(0) >= 995)
deep recursion:
  source: |
    import sys
    sys.setrecursionlimit(10**9)
    def depth(n): return n and depth(n - 1) + 1
    print(depth(300000))
deep recursion through lru_cache:
  source: |
    import functools, sys
    sys.setrecursionlimit(10**6)
    @functools.lru_cache(None)
    def depth(n): return n and depth(n - 1) + 1
    print(depth(100000))
threading.stack_size:
  source: |
    import sys, threading
    def depth(n): return n and sum(map(depth, [n - 1])) + 1
    sys.setrecursionlimit(1 << 30)
    threading.stack_size(1 << 27)
    threading.Thread(target=lambda: print(input(), depth(50000))).start()
threading.stack_size of the whole memory limit: { source: 'import threading; threading.stack_size(1 << 28); threading.Thread(target=print, args=[7]).start()' }
threading.stack_size above the memory limit: { source: 'import threading; threading.stack_size(1 << 30); threading.Thread(target=print, args=[7]).start()' }
exit() in a thread: { source: 'import threading; threading.Thread(target=lambda: exit(print(7))).start()' }
a daemon thread: { source: 'import threading, time; threading.Thread(target=time.sleep, args=[20], daemon=True).start(); print(7)' }
a thread pool: { source: 'from concurrent.futures import ThreadPoolExecutor as Pool; print(*Pool(4).map(abs, [-1, -2]))' }
resource.setrlimit for the stack:
  source: |
    import resource
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 26, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    print(7)

# The library
a check for __main__: { source: 'if __name__ == "__main__": print(__doc__, __package__, __spec__)' }
the names that site adds: { source: 'print(copyright, credits, help, exit)' }
an optional import: { source: "try: import local_debug\nexcept ImportError: print('none')" }
a seeded random: { source: 'import random; random.seed(5); print(random.random(), random.sample(range(99), 5))' }
random bytes: { source: 'import os, random, secrets; print(len(os.urandom(8)), random.SystemRandom().random() < 1, secrets.randbelow(1))' }
clocks: { source: 'import time; time.sleep(0.001); print(time.process_time() < 5, time.perf_counter() > 0, time.time() > 1e9)' }
an alarm that ends a search:
  source: |
    import signal
    signal.signal(signal.SIGALRM, lambda *_: exit(print('best so far')))
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    for _ in range(10**8): pass
very long integers: { source: 'import sys; getattr(sys, "set_int_max_str_digits", abs)(0); print(7 ** 9000)' }
classes that look up their module:
  source: |
    from __future__ import annotations
    import dataclasses, enum, pickle, typing
    @dataclasses.dataclass(order=True)
    class Point:
        x: int
    print(pickle.loads(pickle.dumps(Point(1))), typing.get_type_hints(Point), enum.Enum('Side', 'left').left)
modules that are not loaded beforehand:
  source: |
    import base64, calendar, cmath, csv, difflib, hashlib, logging, pprint, statistics, struct, textwrap, unicodedata, zlib
    from datetime import datetime
    print(hashlib.sha256(b'').hexdigest(), zlib.crc32(b'a'), statistics.median([1, 2]), cmath.sqrt(-1))
    print(unicodedata.name('ё'), 'ё'.encode('koi8-r'), datetime.strptime('2024-02-29', '%Y-%m-%d').strftime('%A'))
