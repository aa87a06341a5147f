import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path/posix';
import { escapeText, link } from './latex/markdown.ts';
import type { Reading } from './reading.ts';

export const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;
/** LaTeX finds a picture without its extension. One that a browser can show is preferred. */
const EXTENSIONS = ['.png', '.jpg', '.jpeg', '.svg', '.PNG', '.JPG', '.pdf'];

/** The files that a problem's texts show or link to. They share one folder, so each gets a name of its own. */
export class Pictures {
  /** Absolute paths, by name. */
  readonly paths: Record<string, string> = {};
  readonly #reading: Reading;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** Returns the name that the file goes by. */
  add(path: string, wanted = parse(path).base): string {
    const absolute = this.#reading.folder.take(path);
    const { name, ext } = parse(wanted);
    const stem = name.replace(/[^\p{L}\p{N}_.]+/gu, '-');
    for (let copy = 1; ; copy++) {
      const own = `${stem}${copy > 1 ? `-${copy}` : ''}${ext}`;
      const holder = (this.paths[own] ??= absolute);
      if (holder === absolute || readFileSync(holder).equals(readFileSync(absolute))) return own;
    }
  }

  /** Markdown for a picture that the text at `textPath` names. One in PDF can only be linked to. */
  show(textPath: string, places: string[], name: string, description = ''): string | undefined {
    const { folder, notes } = this.#reading;
    const stem = name.replace(/\.(pdf|eps)$/i, '');
    const path = places
      .flatMap((place) =>
        [...(PICTURE.test(name) ? [''] : []), ...EXTENSIONS].map((ext) => join(place, stem + ext)),
      )
      .find((each) => folder.has(each));
    if (!path || !PICTURE.test(path)) notes.add('markup', textPath, name);
    // The mention of a picture that is missing stays, so that verification names it until it is uploaded.
    if (!path) return PICTURE.test(name) && !URL.canParse(name) ? `!${link(description, name)}` : undefined;
    const own = this.add(path);
    return PICTURE.test(path) ? `!${link(description, own)}` : link(escapeText(own), own);
  }
}
