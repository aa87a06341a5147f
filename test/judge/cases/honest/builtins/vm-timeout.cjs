const vm = require('vm');
const context = vm.createContext({ steps: 0 });
const endless = [
  (options) => vm.runInContext('for (;;) steps++', context, options),
  (options) => vm.runInNewContext('for (;;) try { for (;;); } catch {}', {}, options),
  (options) => new vm.Script('for (;;);').runInThisContext(options),
  (options) => vm.runInNewContext('null.x', {}, { ...options, timeout: 9000 }),
  (options) => vm.runInNewContext('1', {}, { ...options, timeout: -1 }),
];
for (const run of endless) {
  try {
    run({ timeout: 15 });
  } catch (error) {
    console.log(error.code, error.message);
  }
}
console.log(vm.runInNewContext('a * 2', { a: 21 }, { timeout: 9000, breakOnSigint: true }), vm.runInThisContext('1'));
setTimeout(() => require('fs').promises.readFile('input.txt').then(({ length }) => console.log(length)), 20);
