import type { Program } from '../languages/language.ts';
import { LANGUAGES } from '../languages/index.ts';
import { readPreview } from '../preview.ts';
import type { Preview, TestResult } from '../result.ts';
import type { Run } from '../sandbox/run.ts';

const STDERR_KEPT_BYTES = 64 * 1024;

export function usageOf({ facts }: Run): Pick<TestResult, 'timeMs' | 'memoryKib'> {
  return { timeMs: Math.ceil(facts.cpuMs), memoryKib: facts.memoryKib };
}

export function cleanErrors(text: string, run: Run, { language, artefact }: Program): string {
  return LANGUAGES[language].cleanErrors?.(text, run, artefact) ?? text;
}

export function stderrOf(run: Run, program: Program): Preview {
  const { text, isCut } = readPreview(run.stderr.fd, STDERR_KEPT_BYTES);
  return { text: cleanErrors(text, run, program), isCut };
}
