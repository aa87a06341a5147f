import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const COST = /^[1-9]\d*$/;
const UNREACHABLE = /^(0|-\d+|null)$/;

// Hakam shows each reader the line with the tag of their language.
// None gives the answer away: whether a test may be shown is for the feedback policy to decide.
const MESSAGES = {
  empty: [
    '[uz] Dastur hech narsa chiqarmadi. Boʻsh joyga yetib boʻlmasa, -1 chiqaring.',
    '[en] Nothing was printed. If no free place can be reached, print -1.',
    '[ru] Программа ничего не вывела. Если до свободного места не доехать, выведите -1.',
  ],
  malformed: [
    '[uz] Faqat bitta butun son chiqaring: eng kichik narx yoki -1.',
    '[en] Print just one integer: the least cost, or -1.',
    '[ru] Выведите только одно целое число: наименьшую стоимость или -1.',
  ],
  unreachable: [
    '[uz] Bu testda birorta ham boʻsh joyga yetib boʻlmaydi.',
    '[en] No free place can be reached in this test.',
    '[ru] В этом тесте нельзя доехать ни до одного свободного места.',
  ],
  reachable: [
    '[uz] Bu testda boʻsh joyga yetib borish mumkin.',
    '[en] A free place can be reached in this test.',
    '[ru] В этом тесте до свободного места можно доехать.',
  ],
  tooHigh: [
    '[uz] Javob juda katta: arzonroq yoʻl bor.',
    '[en] The cost is too high: there is a cheaper route.',
    '[ru] Ответ слишком велик: есть более дешёвый путь.',
  ],
  tooLow: [
    '[uz] Javob juda kichik: bunday arzon yoʻl yoʻq.',
    '[en] The cost is too low: no route is that cheap.',
    '[ru] Ответ слишком мал: такого дешёвого пути нет.',
  ],
};

function findFault(output: string, answer: string): keyof typeof MESSAGES | undefined {
  if (output === '') return 'empty';
  if (UNREACHABLE.test(output)) return UNREACHABLE.test(answer) ? undefined : 'reachable';
  if (!COST.test(output)) return 'malformed';
  if (UNREACHABLE.test(answer)) return 'unreachable';
  if (output === answer) return undefined;
  return Number(output) > Number(answer) ? 'tooHigh' : 'tooLow';
}

const [, answerFile, feedbackFolder] = process.argv.slice(2);
const answer = readFileSync(answerFile, 'utf8').trim();
if (!COST.test(answer) && !UNREACHABLE.test(answer)) {
  // A broken test is the judge's fault, so this exit code is neither verdict.
  console.error('The answer file must hold one integer.');
  process.exit(1);
}

const fault = findFault(readFileSync(0, 'utf8').trim(), answer);
if (fault) writeFileSync(join(feedbackFolder, 'teammessage.txt'), `${MESSAGES[fault].join('\n')}\n`);
process.exit(fault ? 43 : 42);
