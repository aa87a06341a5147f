const stripes = require('fs')
  .readFileSync(0, 'utf8')
  .match(/(\w)\1*/g);
console.log(stripes.map((stripe) => String.fromCharCode(48 + stripe.length) + stripe[0]).join(''));
