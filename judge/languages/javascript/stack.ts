import { SourceMap, type SourceMapPayload } from 'node:module';
import { CAPTURE, PROGRAM_PATH } from '../../sandbox/job.ts';
import type { Insertion, Place, Script } from './script.ts';

const PLACE = new RegExp(`${PROGRAM_PATH.replace('.', '\\.')}:(\\d+):(\\d+)`, 'g');
const FRAME = /^\s+at \S/;
const RUNTIME_FRAME = /^\s+at (?:.*[ (])?node:[\w/]+[:\d]*\)?( \{)?$/;
const MAX_FRAME_CHARACTERS = 500;
const MAX_ERROR_CHARACTERS = 1000;

export function withoutInsertion({ line, column }: Place, added?: Insertion): Place {
  const isShifted = line === added?.line && column > added.column;
  return { line, column: isShifted ? Math.max(added.column, column - added.length) : column };
}

/** Turns places in the code that ran into places in the source that its author wrote. */
export class StackMapper {
  readonly #sourceMap?: SourceMap;
  readonly #insertion?: Insertion;
  readonly #sourceInsertion?: Insertion;

  constructor({
    sourceMap,
    insertion,
    sourceInsertion,
  }: Pick<Script, 'sourceMap' | 'insertion' | 'sourceInsertion'>) {
    if (sourceMap) this.#sourceMap = new SourceMap(JSON.parse(sourceMap) as SourceMapPayload);
    this.#insertion = insertion;
    this.#sourceInsertion = sourceInsertion;
  }

  locate(line: number, shiftedColumn: number): Place {
    const { column } = withoutInsertion({ line, column: shiftedColumn }, this.#insertion);
    const entry = this.#sourceMap?.findEntry(line - 1, column - 1);
    const isMapped = entry && 'originalLine' in entry;
    const place = isMapped
      ? { line: entry.originalLine + 1, column: entry.originalColumn + 1 }
      : { line, column };
    return withoutInsertion(place, this.#sourceInsertion);
  }

  /** The innermost frame that is the author's own. */
  firstLocation(stack: string): Place | undefined {
    const frames = stack.split('\n').filter((line) => FRAME.test(line));
    const [place] = frames.join('\n').matchAll(PLACE);
    return place && this.locate(Number(place[1]), Number(place[2]));
  }

  /** Drops the frames of Node and of the sandbox from a text, and maps the rest. */
  clean(text: string): string {
    const fileName = this.#sourceMap ? 'solution.ts' : 'solution.js';
    const kept: string[] = [];
    for (const line of text.split('\n')) {
      const frame = line.length < MAX_FRAME_CHARACTERS ? RUNTIME_FRAME.exec(line) : null;
      if (!frame) kept.push(line);
      // Node opens an error's properties on its last frame.
      else if (frame[1]) kept.push(`${kept.pop() ?? ''} {`);
    }
    // V8 names an anonymous function after what it was assigned to.
    return kept
      .join('\n')
      .replaceAll(`${CAPTURE}.last`, '<anonymous>')
      .replace(PLACE, (_, line: string, column: string) => {
        const location = this.locate(Number(line), Number(column));
        return `${fileName}:${location.line}:${location.column}`;
      });
  }
}

/** An error's name and message, without its stack. */
export function errorHeadline(error: string): string {
  const lines = error.slice(0, MAX_ERROR_CHARACTERS).split('\n');
  const firstFrame = lines.findIndex((line) => FRAME.test(line));
  return (firstFrame < 0 ? lines : lines.slice(0, firstFrame)).join('\n').trim();
}
