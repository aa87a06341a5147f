import { readFileSync } from 'node:fs';
import ejs, { type TemplateFunction } from 'ejs';

/** A key of the data may be a word that cannot name a variable. */
const RESERVED =
  /^(case|catch|class|const|continue|default|delete|do|else|export|false|for|function|if|import|in|let|locals|new|null|package|private|public|return|static|switch|this|true|try|typeof|void|while|with)$/;
const SPECIAL = /[&<>'"]/;

/** Most values need no escaping, and finding that out is quicker than replacing nothing. */
function escape(value: string | number | null | undefined): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && !SPECIAL.test(value) ? value : ejs.escapeXML(value);
}

/** What a template sees, from the weakest to the strongest where names clash. `helpers` always has the same keys. */
export interface Scope {
  helpers: object;
  request: object;
  data: object;
}

/**
 * An EJS file. EJS would look up each name through `with`, which V8 cannot optimise, so the file is compiled with
 * plain variables, once for each set of names that it is given. Any other name is still a `ReferenceError`.
 */
export class Template {
  readonly #text: string;
  readonly #words: Set<string>;
  readonly #variants = new Map<string, TemplateFunction>();

  constructor(private readonly filename: string) {
    this.#text = readFileSync(filename, 'utf8');
    const words = this.#text.match(/[A-Za-z_$][\w$]*/g) ?? [];
    this.#words = new Set(words.filter((word) => !RESERVED.test(word)));
  }

  render(scope: Scope): string {
    let names = '';
    for (const name in scope.request) if (this.#words.has(name)) names += `${name},`;
    names += ';';
    for (const name in scope.data) if (this.#words.has(name)) names += `${name},`;
    let compiled = this.#variants.get(names);
    if (!compiled) this.#variants.set(names, (compiled = this.#compile(scope)));
    return compiled(scope);
  }

  #compile(scope: Scope): TemplateFunction {
    const blocks = (['helpers', 'request', 'data'] as const).map((part) => {
      const names = Object.keys(scope[part]).filter((name) => this.#words.has(name));
      return `{ const { ${names.join()} } = __scope.${part};`;
    });
    return ejs.compile(`<% const locals = __scope.data; ${blocks.join(' ')} { %>${this.#text}<% }}}} %>`, {
      filename: this.filename,
      escape,
      strict: true,
      localsName: '__scope',
      // The scope is ours and is read by its own keys, so EJS need not copy it.
      unsafePrototypeLocals: true,
      // Line numbers in errors would cost a slow assignment for every tag, in every row of a long list.
      compileDebug: false,
    } as ejs.Options) as TemplateFunction;
  }
}
