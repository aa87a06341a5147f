import type { parseMinimal } from '@unified-latex/unified-latex-util-parse';

export type Node = ReturnType<typeof parseMinimal>['content'][number];

function isMark(node: Node | undefined, mark: string): boolean {
  return node?.type === 'string' && node.content === mark;
}

/** Reads nodes in turn. The parser does not know how many arguments a macro takes, so its reader asks for them. */
export class NodeReader {
  readonly #nodes: Node[];
  #next = 0;

  constructor(nodes: Node[]) {
    this.#nodes = nodes;
  }

  take(): Node | undefined {
    return this.#nodes[this.#next++];
  }

  rest(): Node[] {
    const rest = this.#nodes.slice(this.#next);
    this.#next = this.#nodes.length;
    return rest;
  }

  /** The plain characters that follow, which may form ligatures with one before them. */
  characters(): string {
    let text = '';
    for (let node; (node = this.#nodes[this.#next])?.type === 'string'; this.#next++) text += node.content;
    return text;
  }

  skipSpace(): void {
    while (this.#nodes[this.#next]?.type === 'whitespace') this.#next++;
  }

  /** A star and an argument in square brackets, where they follow. */
  optional(): Node[] | undefined {
    if (isMark(this.#nodes[this.#next], '*')) this.#next++;
    const start = this.#next + Number(this.#nodes[this.#next]?.type === 'whitespace');
    if (!isMark(this.#nodes[start], '[')) return undefined;
    const length = this.#nodes.slice(start, start + 200).findIndex((node) => isMark(node, ']'));
    if (length < 0) return undefined;
    this.#next = start + length + 1;
    return this.#nodes.slice(start + 1, start + length);
  }

  argument(): Node[] {
    this.skipSpace();
    const node = this.take();
    return node?.type === 'group' ? node.content : node ? [node] : [];
  }

  skipArguments(count: number): void {
    for (let index = 0; index < count; index++) {
      this.optional();
      this.argument();
    }
  }
}

/** The runs of nodes between those that match. */
export function split(nodes: Node[], isSeparator: (node: Node) => boolean): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (isSeparator(node)) runs.push([]);
    else runs.at(-1)!.push(node);
  }
  return runs;
}

export function isMacro(...names: string[]): (node: Node) => boolean {
  return (node) => node.type === 'macro' && names.includes(node.content);
}

export function rowsOf(nodes: Node[]): Node[][][] {
  return split(nodes, isMacro('\\', 'tabularnewline')).map((row) => {
    const reader = new NodeReader(row);
    // The space after the row before.
    if (isMark(row[0], '[')) reader.optional();
    return split(reader.rest(), (node) => isMark(node, '&'));
  });
}

/** For a name or a number. */
export function plainText(nodes: Node[]): string {
  const textOf = (node: Node): string =>
    node.type === 'group'
      ? plainText(node.content)
      : node.type === 'string' || node.type === 'macro'
        ? node.content
        : ' ';
  return nodes.map(textOf).join('').trim();
}
