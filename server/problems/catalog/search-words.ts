// Texts and queries are folded to the same plain Latin, so that it does not matter how either was typed.
// Russian takes the same path as Cyrillic Uzbek: the result is only ever compared with itself.

const APOSTROPHE = "['‘’‛`´ʻʼʽʹ′]";
const APOSTROPHES = new RegExp(APOSTROPHE, 'g');
const O_WITH_TAIL = new RegExp(`o${APOSTROPHE}|ў`, 'g');
const MAX_QUERY_WORDS = 12;

const OPERAND = String.raw`(?:\p{L}|\d{1,9})(?![\p{L}\p{N}])`;
const EXPRESSION = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(${OPERAND})(?: ?(\+\+|[-−+*×·/^=<>%](?= ?\{?${OPERAND})) ?\{?(?=(${OPERAND})?))`,
  'gu',
);
const SAME_SIGNS: Record<string, string> = { '−': '-', '×': '*', '·': '*' };

/** As folded. Each leaves enough of a word to tell it from others. */
const ENDINGS = [
  // Uzbek: the plural, whose it is, and the case or another particle, in that order.
  /(?<=.{3})(?:lar)?(?:(?<=.{4})s?i|i?miz|i?ngiz)?(?:ning|ni|dagi|dan|da|gacha|ga|(?<=k)ka|dek|(?<=.{4})li)?$/,
  // Russian nouns and adjectives.
  /(?<=.{4})(?:(?<=.{5})n)?(?:y?ami|y?a[hm]|[oe](?:go|mu|m|v)|imi?|ih|[aeiouy]+)$/,
  // English.
  /(?<=.{4})(?:ing|ed|ies|es|s)$/,
];

/** People ask for a problem about chess, and no statement calls itself that. */
const FILLER = /^(?:masala\w*|zadach\w*|problems?|tasks?|hakida\w*|doir|oid|about|pro|na)$/;

const LATIN: Record<string, string> = Object.fromEntries(
  (
    'а:a б:b в:v г:g ғ:g д:d е:e ё:yo ж:j з:z и:i й:y к:k қ:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ў:o ф:f ' +
    'х:h ҳ:h ц:s ч:ch ш:sh щ:sh ъ: ы:i ь: э:e ю:yu я:ya ş:sh ç:ch ' +
    // Writers mix up x and h, and a Russian keyboard has no қ.
    'x:h q:k'
  )
    .split(' ')
    .map((pair) => pair.split(':')),
);

function foldWord(word: string): string {
  return word
    .replace(/(?<=^|[аеёиоуўыэюяъь])е/g, 'ye')
    .replace(/(?<=[аеёиоуўыэюя])ц/g, 'ts')
    .replace(/./g, (letter) => LATIN[letter] ?? letter)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
}

function plainOf(text: string): string {
  return text.replace(APOSTROPHES, '').normalize('NFKC').toLowerCase();
}

/** Each word as its spellings. Russian may write ё as е, which in Uzbek is another letter. */
function spellings(text: string): string[][] {
  const words = plainOf(text).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...new Set(words)]
    .map((word) => [...new Set([word, word.replaceAll('ё', 'е')].map(foldWord))].filter(Boolean))
    .filter((forms) => forms.length > 0);
}

/** One word for each `a+b`, `2^n` or `c++`, since the index knows nothing of signs. */
function expressions(text: string): string[] {
  const found = Array.from(plainOf(text).matchAll(EXPRESSION), ([, left = '', sign = '', right = '']) => {
    const name = (SAME_SIGNS[sign] ?? sign).replace(/./g, (each) => String(each.charCodeAt(0)));
    return `0${foldWord(left)}0${name}0${foldWord(right)}`;
  });
  return [...new Set(found)];
}

/** The words under which a text is found. */
export function indexWords(text: string): string {
  const prose = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/\\(cdot|times)(?![a-z])/g, '*')
    .replace(/\\[a-z]+/g, ' ');
  // On a Russian keyboard, yoʻl is typed as йул.
  return [...spellings(`${prose} ${prose.replace(O_WITH_TAIL, 'u')}`).flat(), ...expressions(prose)].join(
    ' ',
  );
}

/** What a word's other forms begin with, so that `shaxmatda` finds `shaxmat`, and `досками` finds `доске`. */
function stems(word: string): string[] {
  const stem = ENDINGS.map((ending) => word.replace(ending, '')).reduce((a, b) =>
    b.length < a.length ? b : a,
  );
  // Uzbek turns a last k or q into g before a vowel: boʻlak, boʻlagi.
  return /.{4}[kg]$/.test(stem) ? ['k', 'g'].map((last) => stem.slice(0, -1) + last) : [stem];
}

/** An FTS5 query for texts that have some form of each typed word. No typed sign reaches FTS5. */
export function searchQuery(typed: string): string {
  const all = spellings(typed);
  const telling = all.filter(([form]) => !FILLER.test(form!));
  // A letter begins a word only when nothing else was typed.
  const isWhole = (form: string): boolean =>
    form.length === 1 && /\S.*\S/s.test(typed.replace(APOSTROPHES, ''));
  const words = (telling.length > 0 ? telling : all).map((forms) =>
    forms.flatMap((form) => (isWhole(form) ? `"${form}"` : stems(form).map((stem) => `"${stem}"*`))),
  );
  const terms = [...expressions(typed).map((each) => [`"${each}"`]), ...words].slice(0, MAX_QUERY_WORDS);
  // An empty phrase matches nothing.
  return terms.map((choices) => `(${choices.join(' OR ')})`).join(' AND ') || '""';
}
