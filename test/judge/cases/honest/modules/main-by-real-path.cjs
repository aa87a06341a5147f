const fs = require('fs');
const own = process.argv[1];
console.log(fs.realpathSync(own) === __filename, fs.realpathSync.native(own) === __filename);
console.log(fs.realpathSync.native('.') === __dirname, fs.statSync(__dirname).isDirectory(), fs.existsSync(own));
fs.promises.realpath(own).then((path) => console.log(path === __filename));
