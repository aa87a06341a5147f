import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Hakam shows each reader the line with the tag of their language.
const MESSAGES = {
  malformed: [
    '[uz] Bitta satrda boʻsh joylarsiz bosh harflarni yoki -1 ni chiqaring.',
    '[en] Print one line of capital letters with no spaces, or -1.',
    '[ru] Выведите одну строку из заглавных букв без пробелов или -1.',
  ],
  possible: [
    '[uz] Bu testda koshinlarni terish mumkin.',
    '[en] The tiles can be laid in this test.',
    '[ru] В этом тесте выложить изразцы можно.',
  ],
  wrongTiles: [
    '[uz] Har bir rangdan aynan berilgan miqdorda koshin ishlatilishi kerak.',
    '[en] Each colour must be used exactly as many times as given.',
    '[ru] Каждый цвет нужно использовать ровно столько раз, сколько задано.',
  ],
  neighbours: [
    '[uz] Ikkita qoʻshni koshinning rangi bir xil.',
    '[en] Two neighbouring tiles have the same colour.',
    '[ru] Два соседних изразца одного цвета.',
  ],
  ends: [
    '[uz] Birinchi va oxirgi koshin ham qoʻshni, ularning rangi esa bir xil.',
    '[en] The first and last tiles are neighbours too, and they have the same colour.',
    '[ru] Первый и последний изразцы тоже соседние, а их цвета совпадают.',
  ],
};

function findFault(ring: string, counts: number[]): keyof typeof MESSAGES | undefined {
  const total = counts.reduce((sum, count) => sum + count);
  if (ring === '-1') return 2 * Math.max(...counts) > total ? undefined : 'possible';
  if (ring === '' || /[^A-Z]/.test(ring)) return 'malformed';
  if (ring.length !== total) return 'wrongTiles';
  const used = (colour: number): number => ring.split(String.fromCharCode(65 + colour)).length - 1;
  if (counts.some((count, colour) => used(colour) !== count)) return 'wrongTiles';
  if (/(.)\1/.test(ring)) return 'neighbours';
  return ring[0] === ring.at(-1) ? 'ends' : undefined;
}

const [inputFile, , feedbackFolder] = process.argv.slice(2);
const counts = readFileSync(inputFile, 'utf8').split('\n')[1].split(' ').map(Number);

const fault = findFault(readFileSync(0, 'utf8').trim(), counts);
if (fault) writeFileSync(join(feedbackFolder, 'teammessage.txt'), `${MESSAGES[fault].join('\n')}\n`);
process.exit(fault ? 43 : 42);
