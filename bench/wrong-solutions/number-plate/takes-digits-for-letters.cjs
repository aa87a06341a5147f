const plate = require('fs').readFileSync(0, 'utf8').trim();
if (plate.startsWith('00')) console.log('ERROR');
else if (/^\d\d[A-Z]\d{3}\w\w$/.test(plate)) console.log('PERSON');
else if (/^\d{5}[A-Z]{3}$/.test(plate)) console.log('COMPANY');
else console.log('ERROR');
