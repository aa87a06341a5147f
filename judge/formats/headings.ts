const ENGLISH = {
  input: 'Input',
  output: 'Output',
  interaction: 'Interaction',
  scoring: 'Scoring',
  notes: 'Notes',
  example: 'Example',
  explanation: 'Explanation',
  constraints: 'Constraints',
  figure: 'Figure',
  table: 'Table',
  pdf: 'Open the statement (PDF)',
};

export type Heading = keyof typeof ENGLISH;

const TRANSLATED: Record<string, typeof ENGLISH> = {
  uz: {
    input: 'Kiruvchi maʼlumotlar',
    output: 'Chiquvchi maʼlumotlar',
    interaction: 'Muloqot tartibi',
    scoring: 'Baholash',
    notes: 'Izoh',
    example: 'Misol',
    explanation: 'Tushuntirish',
    constraints: 'Cheklovlar',
    figure: 'Rasm',
    table: 'Jadval',
    pdf: 'Masala shartini ochish (PDF)',
  },
  ru: {
    input: 'Входные данные',
    output: 'Выходные данные',
    interaction: 'Протокол взаимодействия',
    scoring: 'Система оценки',
    notes: 'Примечание',
    example: 'Пример',
    explanation: 'Пояснение',
    constraints: 'Ограничения',
    figure: 'Рисунок',
    table: 'Таблица',
    pdf: 'Открыть условие (PDF)',
  },
};

/** The words that a package leaves to its judge. They are English in a language that the site lacks. */
export function headingIn(language: string, heading: Heading): string {
  return (TRANSLATED[language] ?? ENGLISH)[heading];
}

export function pdfNameOf(language: string): string {
  return `statement-${language}.pdf`;
}

/** The whole statement of a problem that has only a PDF. */
export function pdfStatement(language: string, name = pdfNameOf(language)): string {
  return `[${headingIn(language, 'pdf')}](${name})\n`;
}
