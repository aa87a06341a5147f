// Turns a package's statements and editorials into the site's Markdown.
import { dirname, join } from 'node:path/posix';
import { ProblemError } from '../problem/problem-error.ts';
import { normalizeText } from '../text.ts';
import { headingIn, pdfNameOf, pdfStatement } from './headings.ts';
import { type Converted, latexToMarkdown } from './latex/convert.ts';
import { codeBlock } from './latex/markdown.ts';
import { Pictures } from './pictures.ts';
import type { Reading } from './reading.ts';

/** As much as the site's editor takes. */
const MAX_TEXT_LENGTH = 100_000;
const CODE_OR_MATH = /(^```[^]*?^```|`[^`\n]+`|\$\$[^$]+\$\$|\$[^$\n]+\$|\\\((?:(?!\\[()]).)+\\\))/m;
const TAGS: [RegExp, string][] = [
  [/^(b|strong)$/, '**'],
  [/^(i|em|u|var)$/, '*'],
  [/^(code|tt|samp|kbd)$/, '`'],
  [/^pre$/, '\n```\n'],
  [/^(p|div|center|br|ul|ol|figure|figcaption|html|body)$/, '\n\n'],
  [/^(span|font|small|big)$/, ''],
];
const OTHER_TAGS = /^(a|table|thead|tbody|tr|td|th|script|style|iframe|svg|video|details|summary|object)$/;

/** Where a text is, and where its pictures may be. */
export interface TextPlace {
  path: string;
  language: string;
  places?: string[];
}

export class TextConverter {
  readonly pictures: Pictures;
  readonly #reading: Reading;

  constructor(reading: Reading) {
    this.#reading = reading;
    this.pictures = new Pictures(reading);
  }

  latex(tex: string, { path, language, places = [dirname(path)] }: TextPlace): Converted {
    const { folder, notes } = this.#reading;
    notes.add('markdown', path);
    const converted = latexToMarkdown(this.#bounded(normalizeText(tex), path), {
      complain: (markup) => notes.add('markup', path, markup),
      heading: (part) => headingIn(language, part),
      picture: (name) => this.pictures.show(path, places, name),
      include: (name) => {
        const found = [name, `${name}.tex`]
          .map((each) => join(dirname(path), each))
          .find((each) => folder.has(each));
        return found && this.#bounded(folder.text(found), found);
      },
    });
    return { ...converted, markdown: this.#bounded(converted.markdown, path) };
  }

  /** Only the name, of a statement whose text is taken from another file. */
  latexTitle(tex: string, { path }: TextPlace): string | undefined {
    const nothing = (): undefined => undefined;
    const context = { complain: nothing, picture: nothing, include: nothing, heading: () => '' };
    return latexToMarkdown(this.#bounded(normalizeText(tex), path), context).title;
  }

  /** Other judges' Markdown may hold HTML and footnotes, which the site shows as they are typed. */
  markdown(text: string, place: TextPlace): string {
    const footnotes: string[] = [];
    const numberOf = (label: string): number => footnotes.indexOf(label) + 1 || footnotes.push(label);
    const convert = (prose: string): string =>
      prose
        .replace(/<!--[^]*?-->|\{\{(nextsample|remainingsamples)\}\}/g, '')
        .replace(
          /\[\^([^\]\s]{1,50})\](:?)/g,
          (_, label: string, colon: string) => `${colon && '\n'}\\[${numberOf(label)}\\]`,
        )
        .replace(/!\[([^\]]{0,500})\]\(<?([^\s)>]{1,500})[^)]{0,500}\)/g, (_, alt: string, name: string) =>
          this.#picture(place, name, alt),
        )
        .replace(/<(\/?)([a-z][a-z\d]*)(\s[^<>]*)?\/?>/gi, (tag, slash: string, name: string) =>
          this.#tag(place, tag, name.toLowerCase(), slash !== ''),
        );
    return this.#bounded(text, place.path)
      .split(CODE_OR_MATH)
      .map((part, index) => (index % 2 === 0 ? convert(part) : part))
      .join('');
  }

  html(text: string, place: TextPlace): string {
    this.#reading.notes.add('markdown', place.path);
    const body = this.#bounded(text, place.path).replace(
      /<!doctype[^>]*>|<(head|script|style)\b[^]*?<\/\1>/gi,
      '',
    );
    // Markdown would take indented lines for code.
    const flush = body.replace(/(<pre\b[^]*?<\/pre>)|^[ \t]+/gim, '$1');
    return `${this.markdown(flush, place)
      .replace(/\n{3,}/g, '\n\n')
      .trim()}\n`;
  }

  plain(text: string, { path }: TextPlace): string {
    return `${codeBlock(this.#bounded(text, path))}\n`;
  }

  pdf({ path, language }: TextPlace): string {
    this.#reading.notes.add('pdf', path);
    return pdfStatement(language, this.pictures.add(path, pdfNameOf(language)));
  }

  #picture({ path, places = [dirname(path)] }: TextPlace, name: string, description: string): string {
    return this.pictures.show(path, places, name.replaceAll('%20', ' '), description) ?? '';
  }

  #tag(place: TextPlace, tag: string, name: string, isClosing: boolean): string {
    if (name === 'img')
      return this.#picture(place, /\ssrc=(["']?)(.+?)\1(\s|\/?>)/i.exec(tag)?.[2] ?? tag, '');
    if (name === 'li') return isClosing ? '' : '\n- ';
    if (/^h[1-6]$/.test(name)) return isClosing ? '\n\n' : '\n\n## ';
    if (OTHER_TAGS.test(name)) this.#reading.notes.add('markup', place.path, `<${name}>`);
    return TAGS.find(([names]) => names.test(name))?.[1] ?? tag;
  }

  #bounded(text: string, path: string): string {
    if (text.length > MAX_TEXT_LENGTH)
      throw new ProblemError('file-too-large', path, String(MAX_TEXT_LENGTH));
    return text;
  }
}
