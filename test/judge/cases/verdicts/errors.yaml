a syntax error:
  source: "const a = 1;\nconst b = ;\n"
  verdict: CE
  reason: { location: { line: 2, column: 11 } }
  message: "line 2, column 11.\nSyntaxError: Unexpected token ';'$"

a syntax error in a module:
  source: "import fs from 'fs';\n\nconst b = ;\n"
  verdict: CE
  reason: { location: { line: 3, column: 11 } }

a missing brace:
  source: "if (true) {\n  print(1);\n"
  verdict: CE
  message: Unexpected end of input

await in a function that is not async:
  source: "function main() {\n  await 1;\n}\n"
  verdict: CE
  reason: { location: { line: 2 } }
  message: async

an export that the module lacks:
  source: "import { readFileSynk } from 'fs';\n"
  verdict: CE
  message: readFileSynk

types in JavaScript:
  source: 'const a: number = 1;'
  verdict: CE

a thrown error:
  source: "function f() {\n  null.length;\n}\nf();\n"
  verdict: RTE
  reason: { location: { line: 2, column: 8 } }
  message: "line 2, column 8.\nTypeError"

an error thrown inside Node:
  source: "\n\nBuffer.alloc('many');\n"
  verdict: RTE
  reason: { location: { line: 3 } }

an error in a module:
  source: "import 'fs';\nawait null;\nthrow new RangeError('late');\n"
  verdict: RTE
  reason: { location: { line: 3 }, text: 'RangeError: late' }

a rejection that nobody handles:
  source: "async function main() {\n  throw new Error('lost');\n}\nmain();\n"
  verdict: RTE
  reason: { location: { line: 2 } }

a thrown string:
  source: throw 'no route';
  verdict: RTE
  message: no route

a child process:
  source: "const { execSync } = require('child_process');\nexecSync('true');\n"
  verdict: RTE
  reason: { advice: { kind: process }, location: { line: 2 } }
  message: other processes is not allowed

a worker thread:
  source: "import { Worker } from 'node:worker_threads';\nnew Worker('', { eval: true });\n"
  verdict: RTE
  reason: { advice: { kind: thread }, location: { line: 2 } }

a required package:
  source: "\nconst _ = require('lodash');\n"
  verdict: RTE
  reason: { advice: { kind: package, subject: lodash }, location: { line: 2 } }

an imported package:
  source: "\nimport _ from 'lodash';\n"
  verdict: CE
  reason: { advice: { kind: package, subject: lodash }, location: { line: 2 } }

a file of its author's:
  source: require('./helpers');
  verdict: RTE
  reason: { advice: { kind: module, subject: ./helpers } }

a missing input file:
  source: require('fs').readFileSync('test1.txt');
  verdict: RTE
  reason: { advice: { kind: file, subject: test1.txt } }
  message: Read the standard input or input.txt

a server:
  source: require('http').createServer();
  verdict: RTE
  reason: { advice: { kind: network } }

a bad regular expression in a module:
  source: "import fs from 'fs';\n\nconst pattern = /(/;\n"
  verdict: CE
  reason: { location: { line: 3, column: 17 } }
  message: Invalid regular expression

an import of a name that a module lacks:
  language: typescript
  source: "type T = 1;\nimport {\n  readFileSink,\n} from 'fs';\nreadFileSink(0);\n"
  verdict: CE
  reason: { location: { line: 3, column: 3 } }
  message: readFileSink
