import { LRUCache } from 'lru-cache';
import type { JobOptions } from '../api.ts';
import type { Pool } from './pool.ts';
import { type Comparison, type JudgingRules, type ProblemTools, TOOL_LIMITS } from '../problem/model.ts';
import { ProblemError } from '../problem/problem-error.ts';
import type { ReadyTools } from '../steps/check-test.ts';
import type { ReadyRules } from '../steps/context.ts';
import type { Compiled, CompileOptions } from '../compile/compile.ts';
import { isNative, type ToolSource } from '../native/source.ts';
import type { Program } from '../compile/program.ts';
import type { Source } from '../compile/source.ts';

const MAX_REMEMBERED = 100;

/** Compiles a problem's own programs, each once. Throws a `ProblemError` for one that does not compile. */
export class ToolCompiler {
  readonly #pool: Pool;
  readonly #programs = new LRUCache<string, Program>({ max: MAX_REMEMBERED });

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** Throws only for a native program whose tools are not installed. */
  async compile(
    role: string,
    source: ToolSource,
    settings: CompileOptions,
    options: JobOptions,
  ): Promise<Compiled> {
    if (!isNative(source)) return this.#pool.runOne('compile', settings, source, options);
    const compiled = await this.#pool.runOne('compileNative', null, source, options);
    if ('missing' in compiled) throw new ProblemError('needs-install', role, compiled.missing.join(', '));
    return compiled;
  }

  async program(
    role: string,
    source: ToolSource,
    options: JobOptions,
    { mayBeFunction = false, included }: Omit<CompileOptions, 'memoryLimitMib'> = {},
  ): Promise<Program> {
    const { convention, args, argsByTest } = source;
    const key = `${source.language} ${mayBeFunction}\n${source.text}`;
    let program = included ? undefined : this.#programs.get(key);
    if (!program) {
      const subject = isNative(source) ? `${role} (${source.fileName})` : role;
      const compiled = await this.compile(
        subject,
        source,
        { ...TOOL_LIMITS, mayBeFunction, included },
        options,
      );
      if ('reason' in compiled) throw new ProblemError('does-not-compile', subject, compiled.reason);
      program = compiled.program;
      // A native program is remembered on disk, where only asking for it keeps it.
      if (!program.native && !included) this.#programs.set(key, program);
    }
    return { ...program, convention, args, argsByTest };
  }

  async rules(rules: JudgingRules, options: JobOptions): Promise<ReadyRules> {
    const { limits, comparison, outputOnException, functionForm, notation, grading } = rules;
    return {
      limits,
      outputOnException,
      notation,
      isGraded: grading !== undefined,
      grader: grading?.grader && (await this.program('graders', grading.grader, options)),
      adapter: functionForm && (await this.#adapter(functionForm.adapter, options)),
      comparison: await this.#comparison(comparison, options),
    };
  }

  async tools(
    { reference, validators }: ProblemTools,
    { comparison, functionForm, included }: JudgingRules,
    options: JobOptions,
  ): Promise<ReadyTools> {
    const isPlain =
      comparison.mode !== 'interactor' && !('checker' in comparison && comparison.passes) && !included;
    const mayBeFunction = isPlain || functionForm !== undefined;
    return {
      reference:
        reference && (await this.program('reference', reference, options, { mayBeFunction, included })),
      validators: await Promise.all(
        validators.map((source) => this.program('input_validators', source, options)),
      ),
    };
  }

  async #comparison(comparison: Comparison, options: JobOptions): Promise<Comparison<Program>> {
    if (!('checker' in comparison)) return comparison;
    const { mode, checker, afterwards, passes } = comparison;
    return {
      mode,
      passes,
      checker: await this.program('output_validator', checker, options),
      afterwards: afterwards && (await this.#comparison(afterwards, options)),
    };
  }

  async #adapter(source: Source, options: JobOptions): Promise<Program> {
    const program = await this.program('adapter', source, options);
    if (program.format !== 'module') throw new ProblemError('does-not-compile', 'adapter', 'export default');
    return program;
  }
}
