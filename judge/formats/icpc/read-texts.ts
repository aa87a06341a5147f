import { basename } from 'node:path/posix';
import type { ProblemPackage, Translations } from '../../problem/model.ts';
import { headingIn } from '../headings.ts';
import { codeBlock } from '../latex/markdown.ts';
import { PICTURE } from '../pictures.ts';
import { TextConverter, type TextPlace } from '../texts.ts';
import type { IcpcPackage } from './icpc-package.ts';

const STATEMENT = /^(?:(?:problem_)?statement\/)?problem(?:\.([a-zA-Z][\w-]*))?\.(md|tex|pdf|html|txt)$/;
const EDITORIAL = /^(?:solution|problem_statement)\/solution(?:\.([a-zA-Z][\w-]*))?\.(md|tex)$/;
/** Of one language's files, the first of these is taken. */
const KINDS = ['md', 'tex', 'pdf', 'html', 'txt'];

type Texts = Pick<ProblemPackage, 'names' | 'statements' | 'editorials' | 'images'>;

const MARKDOWN_TITLE = /^\s*# (.+)\n*/;

type FoundText = TextPlace & { kind: string };

function listTexts({ folder }: IcpcPackage, pattern: RegExp): FoundText[] {
  return folder.paths
    .flatMap((path) => {
      const [, language = 'en', kind] = pattern.exec(path) ?? [];
      return kind ? [{ path, language, kind }] : [];
    })
    .toSorted((first, second) => KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind));
}

function findTexts(icpc: IcpcPackage, pattern: RegExp): FoundText[] {
  const found = listTexts(icpc, pattern);
  return found.filter((text) => found.find(({ language }) => language === text.language) === text);
}

/** The site looks for `en` and `ru`, so `en-GB` stands in for a language that has no other text. */
function withoutRegions(texts: Translations): Translations {
  const renamed = new Map(Object.entries(texts));
  for (const [code, text] of Object.entries(texts)) {
    const [, plain] = /^(uz|en|ru)[-_]/.exec(code) ?? [];
    if (plain && !renamed.has(plain)) renamed.set(plain, text).delete(code);
  }
  return Object.fromEntries(renamed);
}

/** A sample that is only a dialogue is no test, so the statement has to show it. */
function loneDialogues({ folder, notes }: IcpcPackage, language: string): string {
  return folder
    .under('data/sample')
    .filter((path) => path.endsWith('.interaction') && !folder.has(path.replace(/\.interaction$/, '.in')))
    .map((path, index) => {
      notes.add('shown-dialogue', path);
      return `\n## ${headingIn(language, 'example')} ${index + 1}\n\n${codeBlock(folder.text(path))}\n`;
    })
    .join('');
}

export function readTexts(icpc: IcpcPackage): Texts {
  const { folder, notes, isOwn, isLegacy, problem, hakam, ini } = icpc;
  const converter = new TextConverter(icpc);
  for (const path of isOwn ? ['solution', 'statement'].flatMap((name) => folder.under(name)) : []) {
    if (PICTURE.test(path) || (path.endsWith('.pdf') && !/^(problem|solution)\./.test(basename(path))))
      converter.pictures.paths[basename(path)] = folder.take(path);
  }

  const latexOf = ({ path }: TextPlace): string =>
    icpc
      .withConstants(folder.text(path))
      .replace(/\\constant\{([\w.]+)\}/g, (whole, name: string) => icpc.constant(name) ?? whole);

  function convert({ kind, ...place }: FoundText): string {
    if (kind === 'pdf') return converter.pdf(place);
    if (kind === 'tex') return `${converter.latex(latexOf(place), place).markdown}\n`;
    const text = icpc.withConstants(folder.text(place.path));
    if (kind === 'md') return isOwn ? text : converter.markdown(text, place);
    return converter[kind === 'html' ? 'html' : 'plain'](text, place);
  }

  // The name is in the LaTeX, even where the Markdown beside it gives the text.
  const found: Translations = {};
  for (const place of listTexts(icpc, STATEMENT).filter(({ kind }) => kind === 'tex')) {
    const tex = latexOf(place);
    const name = /^%+[ \t]*plainproblemname:(.*)/m.exec(tex)?.[1]?.trim() || converter.latexTitle(tex, place);
    if (name) found[place.language] ??= name;
  }

  const isNameless = Object.keys({ ...found, ...problem.name }).length === 0;
  const statements: Translations = {};
  for (const place of findTexts(icpc, STATEMENT)) {
    const { path, language, kind } = place;
    notes.add('statement', path);
    const text = convert(place);
    const title = kind === 'md' && !isOwn ? MARKDOWN_TITLE.exec(text)?.[1]?.trim() : undefined;
    const name = found[language] ?? problem.name?.[language] ?? ini.get('name');
    // The page has the name as its heading already.
    const isName = title !== undefined && (name ? title === name : isNameless);
    if (isName && !name) found[language] = title;
    statements[language] = (isName ? text.replace(MARKDOWN_TITLE, '') : text) + loneDialogues(icpc, language);
  }
  const editorials: Translations = {};
  for (const text of findTexts(icpc, EDITORIAL)) {
    notes.add('editorial', text.path);
    editorials[text.language] = convert({ ...text, places: ['solution', 'statement', 'problem_statement'] });
  }

  // A legacy package's one name is in no particular language.
  const stated = isLegacy && Object.keys(found).length > 0 && !('en' in statements) ? {} : problem.name;
  const names = { ...(ini.get('name') && { en: ini.get('name')! }), ...found, ...stated };
  const tidy = isOwn ? (texts: Translations): Translations => texts : withoutRegions;
  return {
    names: hakam.names ?? tidy(names),
    statements: tidy(statements),
    editorials: tidy(editorials),
    images: converter.pictures.paths,
  };
}
