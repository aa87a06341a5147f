const fs = require('fs');
const codeOf = (act) => {
  try {
    act();
  } catch (error) {
    return error.code;
  }
};
console.log(fs.existsSync('output.txt'), codeOf(() => fs.readFileSync('output.txt')));
fs.writeFileSync('output.txt', '', { flag: 'wx' });
console.log(fs.existsSync('output.txt'), codeOf(() => fs.openSync('output.txt', 'wx')));
fs.unlinkSync('output.txt');
console.log(fs.existsSync('output.txt'), codeOf(() => fs.statSync('output.txt')));
