const threads = require('fs').readFileSync(0, 'utf8').trim();
console.log(threads.replace(/(.)\1+/g, (stripe, colour) => stripe.length + colour));
