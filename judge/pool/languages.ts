import type { JobOptions, LanguageStatus } from '../api.ts';
import { describeReason } from '../describe.ts';
import { featuresOf, LANGUAGES, type SourceLanguage } from '../languages/index.ts';
import type { CompileOptions, Program } from '../languages/language.ts';
import type { Source } from '../languages/source.ts';
import { DEFAULT_LIMITS } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import type { Pool } from './pool.ts';

/** A language that failed is tried again after this long, so that installing it takes no restart. */
const RETRY_MS = 30_000;

/** Which languages work here, and compiling in them. */
export class Languages {
  readonly #statuses = new Map<SourceLanguage, Promise<LanguageStatus>>();
  #compilers: Pool | undefined;

  constructor(private readonly pool: Pool) {}

  check(language: SourceLanguage): Promise<LanguageStatus> {
    let status = this.#statuses.get(language);
    if (!status) {
      status = this.#test(language).catch((error: Error) => ({ language, obstacle: error.message }));
      this.#statuses.set(language, status);
      void status.then(
        ({ obstacle }) => obstacle && setTimeout(() => this.#statuses.delete(language), RETRY_MS).unref(),
      );
    }
    return status;
  }

  /** A slow compiler has threads of its own, so that no test waits for it. */
  async compile(
    source: Source,
    settings: CompileOptions,
    options: JobOptions = {},
  ): Promise<{ program: Program } | { reason: Reason }> {
    const isApart = featuresOf(source).slowCompiler && !this.pool.isClosed;
    const pool = isApart ? (this.#compilers ??= this.pool.openSibling()) : this.pool;
    const compiled = await pool.runOne('compile', settings, source, options);
    return 'reason' in compiled ? compiled : { program: { language: source.language, ...compiled } };
  }

  /** What the language's `selfTest` could do that it must not. */
  async findBreaches(
    language: SourceLanguage,
    memoryLimitMib = DEFAULT_LIMITS.memoryLimitMib,
  ): Promise<string[]> {
    const compiled = await this.compile({ language, text: LANGUAGES[language].selfTest }, { memoryLimitMib });
    if ('reason' in compiled) throw new Error(`The self-test failed: ${describeReason(compiled.reason)}`);
    return this.pool.runOne('selfTest', { memoryLimitMib }, compiled.program);
  }

  async close(): Promise<void> {
    await this.#compilers?.close();
  }

  async #test(language: SourceLanguage): Promise<LanguageStatus> {
    const { features, packages, findVersion } = LANGUAGES[language];
    // Node's sandbox was proved as the judge started.
    if (features.node) return { language, version: findVersion() };
    if (!this.pool.settings.isConfined) return { language, obstacle: 'Linux, with the sandbox' };
    const version = await this.pool.runOne('findVersion', null, language);
    if (!version) return { language, obstacle: packages };
    const breaches = await this.findBreaches(language);
    return {
      language,
      version,
      ...(breaches.length > 0 && { obstacle: `In the self-test, a program could ${breaches.join(', ')}.` }),
    };
  }
}
