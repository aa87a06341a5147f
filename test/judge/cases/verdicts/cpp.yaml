# Failures at run time share one program, ../idioms/failures.cpp.
a syntax error:
  language: cpp
  source: "int main() {\n  int a = ;\n}\n"
  verdict: CE
  reason: { location: { line: 2, column: 11 } }

a function that is never defined:
  language: cpp
  source: "int missing();\nint main() {\n  return missing();\n}\n"
  verdict: CE
  reason: { location: { line: 3 } }
  message: missing

a header of another system:
  language: c
  source: "\n#include <conio.h>\n"
  verdict: CE
  reason: { location: { line: 2 } }
  message: conio.h

# Some hosts give every array huge pages, and on the others a program can ask for them.
a large array that is barely touched, where huge pages are on:
  language: c
  source: |
    #include <sys/mman.h>
    volatile _Alignas(4096) char rows[300][1 << 20];
    int main() {
      madvise((void *)rows, sizeof rows, MADV_HUGEPAGE);
      for (int i = 0; i < 300; i++) rows[i][0] = 1;
    }
  answer: ''
  verdict: AC
