const word = require('fs').readFileSync(0, 'utf8').trim();
console.log(word.match(/sh|ch|ng|o'|g'|[a-z]/g).length);
