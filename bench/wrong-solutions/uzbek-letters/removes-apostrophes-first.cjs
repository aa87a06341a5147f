const word = require('fs').readFileSync(0, 'utf8').trim().replaceAll("'", '');
console.log(word.replace(/sh|ch|ng/g, 'x').length);
