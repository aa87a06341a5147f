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
