const os = require('os');
for (const name of Object.keys(os).filter((each) => typeof os[each] === 'function' && each !== 'setPriority'))
  console.log(name, typeof os[name]());
console.log(os.totalmem() >= os.freemem(), os.freemem() > 0);
