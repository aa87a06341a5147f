// What TeX does before it parses: comments, verbatim text, included files and the author's own macros.

const MAX_INPUTS = 20;
const MAX_EXPANSIONS = 5000;
const MAX_EXPANDED_LENGTH = 300_000;

const SPECIAL = new RegExp(
  [
    String.raw`\\begin\{(?<environment>[vV]erbatim\*?|lstlisting|minted|comment)\}(?:\[[^\]\n]*\])?(?:\{\w+\})?(?<block>[^]*?)(?:\\end\{\k<environment>\}|$)`,
    String.raw`\\lstinline(?:\[[^\]\n]*\])?\{(?<braced>[^}\n]*)\}`,
    String.raw`\\(?:verb\*?|lstinline)(?<delimiter>[^a-zA-Z\s])(?<inline>.*?)\k<delimiter>`,
    String.raw`\\(?<linker>url|href)\{(?<address>[^}\n]*)\}`,
    String.raw`\\(?:input|include)\{(?<file>[^}\n]*)\}`,
    String.raw`(?<comment>%.*(?:\n[ \t]*(?=\S))?)`,
    String.raw`\\.`,
  ].join('|'),
  'g',
);
const DEFINITION =
  /^\\(?:(?:re)?newcommand|providecommand)\*?\s*\{?\\([a-zA-Z]+)\}?\s*(?:\[(\d)\])?(?=\s*\{)|^\\def\s*\\([a-zA-Z]+)((?:#\d){0,9})(?=\s*\{)/;

export interface Expanded {
  /** With `\literalblock{N}` or `\literalspan{N}` for each of the literals. */
  tex: string;
  literals: string[];
}

export interface ExpandContext {
  include(name: string): string | undefined;
  /** Called with whatever could not be converted. */
  complain(this: void, markup: string): void;
}

/** The braced text or the one token at `from`, and where it ends. */
function argumentAt(tex: string, from: number): [text: string, end: number] {
  const [token = '', bare = ''] = /^\s*(\\[a-zA-Z]+|\\?[^])/.exec(tex.slice(from, from + 200)) ?? [];
  const start = from + token.length;
  if (bare !== '{') return [bare, start];
  let [at, depth] = [start, 1];
  for (; at < tex.length && depth > 0; at++) {
    if (tex[at] === '\\') at++;
    else depth += Number(tex[at] === '{') - Number(tex[at] === '}');
  }
  return [tex.slice(start, at - 1), at];
}

function expandMacros(source: string, { complain }: ExpandContext): string {
  const macros = new Map<string, { body: string; arity: number }>();
  const command = /\\([a-zA-Z]+|[^])/g;
  let [tex, expansions] = [source, 0];
  for (let found; (found = command.exec(tex));) {
    const definition = DEFINITION.exec(tex.slice(found.index, found.index + 100));
    const macro = macros.get(found[1]!);
    let [replacement, end] = ['', command.lastIndex];
    if (definition) {
      const [header, name, arity, defined, parameters = ''] = definition;
      const [body, after] = argumentAt(tex, found.index + header.length);
      macros.set((name ?? defined)!, { body, arity: Number(arity ?? parameters.length / 2) });
      end = after;
    } else if (!macro) {
      continue;
    } else {
      const given: string[] = [];
      while (given.length < macro.arity) [given[given.length], end] = argumentAt(tex, end);
      const longest = Math.max(0, ...given.map(({ length }) => length));
      const growth = macro.body.length + (macro.body.split('#').length - 1) * longest;
      if (++expansions > MAX_EXPANSIONS || tex.length + growth > MAX_EXPANDED_LENGTH) complain(found[0]);
      else replacement = macro.body.replace(/#(\d)/g, (_, number: string) => given[Number(number) - 1] ?? '');
    }
    tex = tex.slice(0, found.index) + replacement + tex.slice(end);
    command.lastIndex = found.index;
  }
  return tex;
}

export function expand(source: string, context: ExpandContext): Expanded {
  const literals: string[] = [];
  const literal = (macro: string, text: string): string => `\\${macro}{${literals.push(text) - 1}}`;
  let inputs = 0;

  function scan(tex: string): string {
    return tex.replace(SPECIAL, (match, ...rest: unknown[]) => {
      const {
        environment,
        block,
        braced,
        inline = braced,
        linker,
        address,
        file,
        comment,
      } = rest.at(-1) as Record<string, string | undefined>;
      if (comment !== undefined || environment === 'comment') return '';
      if (block !== undefined) return literal('literalblock', block);
      if (inline !== undefined) return literal('literalspan', inline);
      if (linker) return literal(linker, address!.replace(/\\(?=[%#&_~])/g, ''));
      if (file === undefined) return match;
      const included = ++inputs <= MAX_INPUTS ? context.include(file) : undefined;
      if (included === undefined) context.complain(match);
      return scan(included ?? '');
    });
  }

  const tex = expandMacros(scan(source), context);
  return { tex: /\\begin\{document\}([^]*)\\end\{document\}/.exec(tex)?.[1] ?? tex, literals };
}
