/** Goes into an exported package as `launch.cjs`. */
export const LAUNCHER = String.raw`// Runs a program under plain Node, with what Hakam's sandbox would give it: node launch.cjs PROGRAM ARGS...
const fs = require('fs');
const [path] = process.argv.splice(2, 1);
const code = fs.readFileSync(path, 'utf8');

// A checker may open its files by the names that they have in Hakam.
const [input, answer, feedback] = process.argv.slice(2);
const isChecker = process.env.HAKAM_ROLE === 'checker';
function realName(name) {
  if (typeof name !== 'string') return name;
  const plain = name.toLowerCase().replace(/^\.\//, '');
  if (plain === 'input.txt') return isChecker ? input : '/dev/stdin';
  if (isChecker && plain === 'answer.txt') return answer;
  return isChecker && plain.startsWith('feedback/') && !name.startsWith(feedback) ? feedback + name.slice(name.lastIndexOf('/')) : name;
}
for (const key of ['open', 'openSync', 'readFile', 'readFileSync', 'writeFileSync', 'appendFileSync']) {
  const real = fs[key];
  fs[key] = (name, ...rest) => real(realName(name), ...rest);
}
require('module').syncBuiltinESMExports();

let pending = Buffer.alloc(0);
globalThis.print = (...values) => console.log(values.join(' '));
globalThis.readline = () => {
  const chunks = [pending];
  while (!chunks.at(-1).includes(10)) {
    const chunk = Buffer.alloc(65536);
    const length = fs.readSync(0, chunk);
    if (length === 0) break;
    chunks.push(chunk.subarray(0, length));
  }
  const all = chunks.length > 1 ? Buffer.concat(chunks) : pending;
  const end = all.includes(10) ? all.indexOf(10) : all.length;
  pending = all.subarray(end + 1);
  return all.length > 0 ? all.toString('utf8', 0, end) : undefined;
};

let script;
try {
  script = require('vm').compileFunction(code, ['exports', 'require', 'module', '__filename', '__dirname']);
} catch {
  import('data:text/javascript,' + encodeURIComponent(code));
}
script?.call(exports, exports, require, module, path, __dirname);
`;
