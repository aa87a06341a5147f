import type { Pool } from '../pool/pool.ts';
import type { ToolCompiler } from '../pool/tool-compiler.ts';

export class Searcher {
  readonly pool: Pool;
  readonly compiler: ToolCompiler;

  constructor(pool: Pool, compiler: ToolCompiler) {
    this.pool = pool;
    this.compiler = compiler;
  }
}
