import { foldedWords } from '../names.ts';

// Headings are known by their words, as schools put them together in too many ways to list.

const wordsOf = (list: string): RegExp => new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);

const USERNAME =
  /^((student|pupil) )?(user ?name|login( name)?|логин( ученика)?|имя пользователя|foydalanuvchi nomi|фойдаланувчи номи)$/;

/** Each of these makes its column a whole name. */
const WHOLE = wordsOf('full fullname fio fish fi ism(i)?familiya(si)? toliq фио фиш фи полное тўлиқ');
const PERSON = wordsOf(`students? pupils? learners? oquvchi(lar)?(ning)? talaba(lar)?(ning)?
  ученик(а|и|ов)? учащ(ийся|егося|иеся|ихся) обучающ(ийся|егося) студент(а|ы)? ўқувчи(лар)?(нинг)?`);
const PART = wordsOf(`(first|last|sur|fore|middle|given|family)?names? patronymic ismi? famil+i?ya(si)?
  имя фамилия(си)? отчество исми?`);
/** These belong in a heading, but make none by themselves: Sharif is a name too. */
const FILLER = wordsOf(`first last middle given family and fathers va otasi(ning)? sharifi?
  и ва отаси(нинг)? шарифи?`);

const TITLE =
  wordsOf(`list roster class grade group school report export(ed)? sinfi? guruhi? maktabi? royxati?
  список класса? групп[аы] школ[аы] отчет синфи? рўйхати?`);
const TOTAL = wordsOf('total jami итого всего жами');

export interface Columns {
  /** Joined in this order. */
  name: number[];
  username?: number;
}

function kindOf(heading: string): 'username' | 'whole' | 'part' | 'person' | undefined {
  // Initials lose their dots: Ф. И. О. is ФИО.
  const words = foldedWords(heading.replace(/(?<=^|[\s.])(\p{L})[. ]+(?=\p{L}{1,2}(?:[. ]|$))/gu, '$1'));
  if (USERNAME.test(words.join(' '))) return 'username';
  const has = (kind: RegExp): boolean => words.some((word) => kind.test(word));
  if (!words.every((word) => [WHOLE, PERSON, PART, FILLER].some((kind) => kind.test(word)))) return undefined;
  if (has(WHOLE)) return 'whole';
  if (has(PART) || /^(sharifi|шарифи)$/.test(words.join())) return 'part';
  return has(PERSON) ? 'person' : undefined;
}

/** Nothing when the row is no header. */
export function columnsNamedBy(cells: string[]): Columns | undefined {
  const kinds = cells.map(kindOf);
  const where = (kind: string): number[] => kinds.flatMap((each, index) => (each === kind ? index : []));
  const name = [where('whole').slice(0, 1), where('part'), where('person').slice(0, 1)].find(
    (indexes) => indexes.length > 0,
  );
  return name && { name, username: where('username')[0] };
}

export function isTitle(text: string): boolean {
  return foldedWords(text).some((word) => TITLE.test(word));
}

export function isTotal(text: string): boolean {
  return TOTAL.test(foldedWords(text)[0] ?? '');
}
