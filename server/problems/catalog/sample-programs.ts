import { readFileSync } from 'node:fs';
import { languageOfFileName, packagePath, type Source } from '../../../judge/index.ts';
import type { MessageKey } from '../../platform/index.ts';

const SAMPLE_FILES = {
  'help.sample.whole-input': 'whole-input.cjs',
  'help.sample.readline': 'readline.cjs',
  'help.sample.events': 'events.cjs',
  'help.sample.files': 'files.cjs',
  'help.sample.globals': 'globals.cjs',
  'help.sample.typescript': 'typescript.ts',
  'help.sample.python': 'python.py',
  'help.sample.cpp': 'cpp.cpp',
  'help.sample.c': 'c.c',
} satisfies Partial<Record<MessageKey, string>>;

export interface Sample extends Source {
  captionKey: string;
}

/** The help page's programs. Each prints the sum of the two numbers on its input's one line. */
export function readSamples(): Sample[] {
  return Object.entries(SAMPLE_FILES).map(([captionKey, name]) => ({
    captionKey,
    language: languageOfFileName(name) ?? 'javascript',
    text: readFileSync(packagePath('views/site/help/samples', name), 'utf8'),
  }));
}
