// Texts and queries are folded to the same plain Latin, so that it does not matter how either was typed.
// Russian takes the same path as Cyrillic Uzbek: the result is only ever compared with itself.

const APOSTROPHE = "['‘’‛`´ʻʼʽʹ′]";
const APOSTROPHES = new RegExp(APOSTROPHE, 'g');
const O_WITH_TAIL = new RegExp(`o${APOSTROPHE}|ў`, 'g');
const MAX_QUERY_WORDS = 12;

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

/** Each word as its spellings. Russian may write ё as е, which in Uzbek is another letter. */
function spellings(text: string): string[][] {
  const words =
    text
      .replace(APOSTROPHES, '')
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...new Set(words)]
    .map((word) => [...new Set([word, word.replaceAll('ё', 'е')].map(foldWord))].filter(Boolean))
    .filter((forms) => forms.length > 0);
}

/** The words under which a text is found. */
export function indexWords(text: string): string {
  const prose = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/\\[a-z]+/g, ' ');
  // On a Russian keyboard, yoʻl is typed as йул.
  return spellings(`${prose} ${prose.replace(O_WITH_TAIL, 'u')}`)
    .flat()
    .join(' ');
}

/** Drops a plural or a case ending, so that `graphs` finds `graph` and `доска` finds `доске`. */
function stem(word: string): string {
  return word.replace(/(?<=.{4})(?:lar|s|[aeiouy]+)$/, '');
}

/** An FTS5 query for texts that have a word starting with each typed one. No typed sign reaches FTS5. */
export function searchQuery(typed: string): string {
  const terms = spellings(typed)
    .slice(0, MAX_QUERY_WORDS)
    .map((forms) => `(${forms.map((form) => `"${stem(form)}"*`).join(' OR ')})`);
  // An empty phrase matches nothing.
  return terms.join(' AND ') || '""';
}
