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

function findTexts({ folder }: IcpcPackage, pattern: RegExp): (TextPlace & { kind: string })[] {
  const found = folder.paths
    .flatMap((path) => {
      const [, language = 'en', kind] = pattern.exec(path) ?? [];
      return kind ? [{ path, language, kind }] : [];
    })
    .toSorted((first, second) => KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind));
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
  const titles: Translations = {};
  for (const path of isOwn ? ['solution', 'statement'].flatMap((name) => folder.under(name)) : []) {
    if (PICTURE.test(path) || (path.endsWith('.pdf') && !/^(problem|solution)\./.test(basename(path))))
      converter.pictures.paths[basename(path)] = folder.take(path);
  }

  function convert({ kind, ...place }: TextPlace & { kind: string }): string {
    if (kind === 'pdf') return converter.pdf(place);
    const text = icpc.withConstants(folder.text(place.path));
    if (kind === 'md') return isOwn ? text : converter.markdown(text, place);
    if (kind !== 'tex') return converter[kind === 'html' ? 'html' : 'plain'](text, place);
    const tex = text.replace(
      /\\constant\{([\w.]+)\}/g,
      (whole, name: string) => icpc.constant(name) ?? whole,
    );
    const { markdown, title } = converter.latex(tex, place);
    const name = /^%+[ \t]*plainproblemname:(.*)/m.exec(tex)?.[1]?.trim() || title;
    if (name) titles[place.language] ??= name;
    return `${markdown}\n`;
  }

  const statements: Translations = {};
  for (const text of findTexts(icpc, STATEMENT)) {
    notes.add('statement', text.path);
    statements[text.language] = convert(text) + loneDialogues(icpc, text.language);
  }
  const found = { ...titles };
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
