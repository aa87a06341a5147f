import type { Heading } from '../headings.ts';
import type { Style } from './markdown.ts';

function mapOf<T>(entries: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(entries).flatMap(([names, value]) =>
      names.split(' ').map((name) => [name, value] as const),
    ),
  );
}

const PLAIN: Style = { bold: false, italic: false, code: false };

/** Macros that style their one argument. Markdown has no underline or small capitals. */
export const STYLES = mapOf<Style>({
  textbf: { bold: true },
  'emph textit textsl underline uline': { italic: true },
  'texttt t': { code: true },
  sout: { struck: true },
  'textrm textnormal textup': PLAIN,
  'textsc textsf text mbox hbox vbox vtop fbox centerline': {},
});

/** Macros that style the rest of their group. */
export const DECLARATIONS = mapOf<Style>({
  'bf bfseries': { bold: true },
  'it em sl itshape slshape': { italic: true },
  'tt ttfamily': { code: true },
  'rm rmfamily normalfont': PLAIN,
});

/** Macros that only lay out a page, by their number of arguments. */
export const LAYOUT = mapOf({
  'tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge sc sf scshape sffamily': 0,
  'noindent indent centering center raggedright raggedleft hfill vfill relax protect sloppy nobreak - / @ !': 0,
  'newpage clearpage pagebreak nopagebreak hline toprule midrule bottomrule nextsample remainingsamples': 0,
  'vspace hspace cline cmidrule color rowcolor cellcolor phantom usepackage documentclass pagestyle': 1,
  'textcolor colorbox scalebox raisebox parbox': 1,
  'setlength addtolength setcounter resizebox multirow': 2,
});

export const SYMBOLS = mapOf({
  'ldots dots textellipsis': '…',
  ', ; : quad qquad enspace thinspace space': ' ',
  textbackslash: '\\',
  textasciitilde: '~',
  textasciicircum: '^',
  textunderscore: '_',
  textless: '<',
  textgreater: '>',
  textbar: '|',
  textquotesingle: "'",
  textquotedbl: '"',
  textendash: '–',
  textemdash: '—',
  textdegree: '°',
  textnumero: '№',
  'guillemotleft guillemetleft': '«',
  'guillemotright guillemetright': '»',
  'euro texteuro': '€',
  pounds: '£',
  'copyright textcopyright': '©',
  S: '§',
  TeX: 'TeX',
  LaTeX: 'LaTeX',
});

/** Inside a word, so the space that ends the macro is not part of the text. */
export const LETTERS = mapOf({
  aa: 'å',
  AA: 'Å',
  ae: 'æ',
  AE: 'Æ',
  o: 'ø',
  O: 'Ø',
  ss: 'ß',
  l: 'ł',
  L: 'Ł',
  i: 'i',
});

export const ACCENTS = mapOf({
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  r: '\u030A',
  H: '\u030B',
  v: '\u030C',
  c: '\u0327',
});

export const HEADING_LEVELS = mapOf({ section: 2, subsection: 3, 'subsubsection paragraph': 4 });

/** The section headings of `olymp.sty`, which is Polygon's style. */
export const SECTIONS = mapOf<Heading>({
  InputFile: 'input',
  OutputFile: 'output',
  Interaction: 'interaction',
  Scoring: 'scoring',
  Constraints: 'constraints',
  'Note Notes': 'notes',
  'Example Examples': 'example',
  'Explanation Explanations': 'explanation',
});

/** Environments whose content stands as it is, by their number of arguments. */
export const CONTAINERS = mapOf({
  'center flushleft flushright figure figure* table table* small footnotesize samepage': 0,
  'minipage subfigure multicols': 1,
  wrapfigure: 2,
});

/** By their number of arguments. */
export const TABLES = mapOf({ 'tabular longtable': 1, 'tabular* tabularx': 2 });

const LIGATURES = mapOf({ '--- "---': '—', '--': '–', '``': '“', "''": '”', '<<': '«', '>>': '»', '`': '‘' });

export function withLigatures(text: string): string {
  return text.replace(/(?<=^|\s)"---|---?|``?|''|<<|>>/g, (marks) => LIGATURES.get(marks)!);
}
