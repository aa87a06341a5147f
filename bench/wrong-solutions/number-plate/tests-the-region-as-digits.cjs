const plate = require('fs').readFileSync(0, 'utf8').trim();
if (/^\d[1-9][A-Z]\d{3}[A-Z]{2}$/.test(plate)) console.log('PERSON');
else if (/^\d[1-9]\d{3}[A-Z]{3}$/.test(plate)) console.log('COMPANY');
else console.log('ERROR');
