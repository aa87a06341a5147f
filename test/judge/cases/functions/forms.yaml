# The problem is to add two numbers. Its signature is solve(a: number, b: number): number.
a default export: { source: 'export default (a, b) => a + b' }
an exported solve: { source: 'export function solve(a, b) { return a + b }' }
module.exports: { source: 'module.exports = (a, b) => a + b; const other = () => 0' }
exports.solve: { source: 'exports.solve = (a, b) => a + b' }
a function named solve: { source: 'function solve(a, b) { return add(a, b) }; function add(a, b, c = 0) { return a + b + c }; () => 0' }
a constant named solve: { source: 'const solve = (a, b) => a + b; const other = () => 0' }
an implicit global named solve: { source: 'solve=(a,b)=>g(a)+b;g=a=>a' }
a bare assignment: { source: 'f=(a,b)=>b?f(a+1,b-1):a' }
a lambda: { source: '(a,b)=>a+b' }
a lambda before a comment: { source: "(a,b)=>a+b // add\n" }
a lambda after a shebang: { source: "#!/usr/bin/env node\n(a,b)=>a+b;\n" }
an anonymous function: { source: 'function(a,b){return a+b};' }
helpers first: { source: 'g=a=>a;f=(a,b)=>g(a)+b' }
helpers with commas: { source: 'g=a=>a,(a,b)=>g(a)+b' }
helpers on lines of their own: { source: "g=a=>a\nf=(a,b)=>g(a)+b\nfunction h(){}" }
a declared constant: { source: 'const g = (a) => a, f = (a, b) => g(a) + b, unused = 1;' }
a declared function: { source: 'function add(a, b) { return a + b }' }
a packed function: { source: "eval(atob('KGEsYik9PmErYg=='))" }
an async function: { source: 'async(a,b)=>new Promise(r=>setTimeout(r,5,a+b))' }
an export after top-level await: { source: 'await new Promise(r=>setTimeout(r,5));export default(a,b)=>a+b' }
a lambda in a module: { source: "import 'fs';(a,b)=>a+b" }
sloppy mode: { source: 'f=(a,b)=>{with(Math)return c=abs(a)+b}' }
a function keeps its text: { source: "f=(a,b)=>f+''", answer: "(a,b)=>f+''\n" }
what a function prints is not its answer: { source: "(a,b)=>(console.log('debug'),print('debug'),a+b)" }
a note on standard error does not make a program: { source: "console.error('ready');(a,b)=>a+b" }
a TypeScript export: { language: typescript, source: 'export default function (a: number, b: number): number { return a + b }' }
a TypeScript solve: { language: typescript, source: 'function solve(a: number, b: number): number { return a + b }' }
a TypeScript lambda: { language: typescript, source: '(a: number, b: number) => a + b' }

a program with a solve:
  source: "function solve(text) { return eval(text.replace(' ', '+')) }\nconsole.log(solve(require('fs').readFileSync(0, 'utf8')))"
a program with an export:
  source: "export default () => 0;\nprocess.stdin.on('data', (text) => console.log(eval(`${text}`.replace(' ', '+'))))"
a program that ends in a function: { source: "print(eval(readline().replace(' ','+')));()=>0" }
a program that only writes: { source: 'console.log(8);(a,b)=>a+b', verdict: WA, message: 'line 1, column 1\.$' }
a program that only writes a file: { source: "require('fs').writeFileSync('output.txt','8');(a,b)=>a+b", verdict: WA }
a program that only reads: { source: 'readline();(a,b)=>a+b', verdict: WA, message: Nothing was printed }
a program that only reads a file: { source: "require('fs').readFileSync('input.txt');(a,b)=>a+b", verdict: WA }
a program with a top-level return: { source: 'print(7);return;()=>0' }

neither: { source: 'const a = 1;', verdict: WA, message: Nothing was printed }
a wrong result: { source: '(a,b)=>a*b', verdict: WA }
a promise that never settles: { source: '()=>new Promise(()=>{})', verdict: WA }
an error keeps its column: { source: 'g=1;f=(a,b)=>a.x.y', verdict: RTE, reason: { location: { line: 1, column: 18 } } }
a rejection: { source: "async()=>{\nthrow Error('no')}", verdict: RTE, reason: { location: { line: 2 }, text: 'Error: no' } }
an endless function: { source: '()=>{for(;;);}', limits: { timeLimitMs: 200 }, verdict: TLE }
a broken anonymous function: { source: 'function(a,b){return a+}', verdict: CE, reason: { location: { line: 1, column: 24 } } }

an anonymous function after comments: { source: "// sum\n/* of two */ 'use strict';\nfunction(a,b){return a+b}; // done" }
an anonymous function in TypeScript: { language: typescript, source: 'function(a: number, b: number): number { return a + b }' }
a generic anonymous function: { language: typescript, source: 'async function<T>(a: T, b: T) { return +a + +b }' }
an error in an anonymous TypeScript function keeps its column:
  language: typescript
  source: '/**/function(a: any){return a.x.y}'
  verdict: RTE
  reason: { location: { line: 1, column: 33 } }
a broken anonymous TypeScript function:
  language: typescript
  source: 'function(a: any){return a+}'
  verdict: CE
  reason: { location: { line: 1, column: 27 } }
