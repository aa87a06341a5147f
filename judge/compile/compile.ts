import { DEFAULT_LIMITS, type Limits } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import { PROGRAM_PATH, type Report } from '../sandbox/job.ts';
import { type RunContext, type RunPlan, withRun } from '../sandbox/run.ts';
import { asExpression, captureFunctions, isAnonymousFunction } from './capture.ts';
import { transform } from './esbuild.ts';
import type { Program } from './program.ts';
import type { Source, SourceLocation } from './source.ts';
import { errorHeadline, StackMapper } from './stack.ts';

const PARSE_TIME_LIMIT_MS = 3000;

export interface CompileOptions {
  memoryLimitMib: number;
  mayBeFunction?: boolean;
}

export type Compiled = { program: Program } | { reason: Reason };

/** Node puts the file and line, the line itself and a row of carets before a script's syntax error. */
function splitSyntaxError(error: string): { text: string; place?: SourceLocation } {
  const [header = '', , carets = ''] = error.split('\n');
  if (!header.startsWith(`${PROGRAM_PATH}:`)) return { text: errorHeadline(error) };
  const place = {
    line: Number(header.slice(PROGRAM_PATH.length + 1)),
    column: Math.max(1, carets.indexOf('^') + 1),
  };
  return { text: errorHeadline(error.slice(Math.max(0, error.lastIndexOf('\nSyntaxError: ')))), place };
}

function locateImport(source: Source, specifier: string): SourceLocation | undefined {
  const lines = source.text.split('\n');
  const line = lines.findIndex((text) => text.includes(`'${specifier}'`) || text.includes(`"${specifier}"`));
  return line < 0 ? undefined : { line: line + 1, column: 1 };
}

async function explain(source: Source, report: Report, draft: Omit<Program, 'format'>): Promise<Reason> {
  const { error, advice } = report;
  if (!error || advice?.kind === 'recursion') return { kind: 'compiler-limit' };
  const { text, place } = splitSyntaxError(error);
  if (advice) return { kind: 'compile-error', text, advice, location: locateImport(source, advice.subject) };
  if (place)
    return {
      kind: 'compile-error',
      text,
      location: new StackMapper(draft).locate(place.line, place.column),
    };
  // V8 does not say where a module's error is.
  const second = await transform(source);
  return 'reason' in second ? second.reason : { kind: 'compile-error', text };
}

/** JavaScript runs as it was written. V8 has the last word on syntax, and parses in the sandbox. */
export async function compile(
  context: RunContext,
  source: Source,
  { memoryLimitMib, mayBeFunction }: CompileOptions,
): Promise<Compiled> {
  const transformed =
    source.language === 'typescript' ? await transform(source, context.signal) : { code: source.text };
  if ('reason' in transformed) return transformed;
  const draft =
    mayBeFunction && isAnonymousFunction(transformed.code) ? asExpression(transformed.code) : transformed;
  const limits: Limits = { ...DEFAULT_LIMITS, timeLimitMs: PARSE_TIME_LIMIT_MS, memoryLimitMib };
  const plan: RunPlan = { header: { action: 'check' }, code: draft.code, limits };
  const report = await withRun(context, plan, (run) => run.readReport());
  if (!report.format) return { reason: await explain(source, report, draft) };
  const program = { ...draft, format: report.format };
  return { program: mayBeFunction ? captureFunctions(program) : program };
}
