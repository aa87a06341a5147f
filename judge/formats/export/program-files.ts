import { featuresOf, languageOfFileName, LANGUAGES } from '../../languages/index.ts';
import { stripTypes } from '../../languages/javascript/esbuild.ts';
import type { Source, ToolSource } from '../../languages/source.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { type Bundle, safeName } from './bundle.ts';
import { LAUNCHER } from './launcher.ts';

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export function fileNameOf(source: ToolSource, stem = 'main'): string {
  return (
    source.fileName?.split('/').map(safeName).join('/') ?? stem + LANGUAGES[source.language].extensions[0]
  );
}

export function writeSources(
  bundle: Bundle,
  folder: string,
  source: ToolSource,
): { source: string; convention?: string } {
  for (const [name, content] of Object.entries(source.files ?? {})) bundle.add(`${folder}/${name}`, content);
  bundle.add(`${folder}/${fileNameOf(source)}`, source.text);
  return { source: `${folder}/${fileNameOf(source)}`, convention: source.convention };
}

/** Other judges build and call such a program by themselves. */
export function needsNoScripts(source: ToolSource): boolean {
  const { severalFiles, linked } = featuresOf(source);
  if (!severalFiles || source.convention || source.fileName?.includes('/')) return false;
  // Among several files that are not compiled together, they find the main one only by this name.
  return Boolean(linked) || !source.files || source.fileName === '__main__.py';
}

/** A folder whose `build` and `run` scripts call the programs in it. */
export class ScriptedFolder {
  readonly #bundle: Bundle;
  readonly #folder: string;
  readonly #build: string[] = [];

  constructor(bundle: Bundle, folder: string) {
    this.#bundle = bundle;
    this.#folder = folder;
  }

  /** The command that runs a program, whose sources lie in the folder `place`, or with none in this one. */
  async command(source: ToolSource, place = '.'): Promise<string> {
    const main = `${place}/${fileNameOf(source)}`;
    const others = Object.keys(source.files ?? {}).filter(
      (name) => languageOfFileName(name) === source.language,
    );
    const units = [main, ...others.map((name) => `${place}/${name}`)].map(quoted);
    const commands = LANGUAGES[source.language].shellCommands?.(units, place);
    if (commands?.build) this.#build.push(commands.build);
    return commands?.run ?? this.#nodeCommand(source, place, main);
  }

  finish(lines: string[]): void {
    if (this.#build.length > 0)
      this.#bundle.addScript(`${this.#folder}/build`, ['cd "$(dirname "$0")"', ...this.#build]);
    this.#bundle.addScript(`${this.#folder}/run`, ['here=$(dirname "$0")', ...lines]);
  }

  async #nodeCommand(source: Source, place: string, main: string): Promise<string> {
    this.#bundle.add(`${this.#folder}/launch.cjs`, LAUNCHER);
    if (source.language === 'javascript') return `node "$here"/launch.cjs "$here"/${main}`;
    const compiled = await stripTypes(source.text);
    if ('reason' in compiled) throw new ProblemError('does-not-compile', this.#folder, compiled.reason);
    this.#bundle.add(`${this.#folder}/compiled-${place === '.' ? 'main' : place}.js`, compiled.code);
    return `node "$here"/launch.cjs "$here"/compiled-${place === '.' ? 'main' : place}.js`;
  }
}
