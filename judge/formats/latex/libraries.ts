// Loaded on first use: most packages have no LaTeX, and a site reads the bundled ones as it starts.
import { createRequire } from 'node:module';
import type * as Parser from '@unified-latex/unified-latex-util-parse';
import type Temml from 'temml';

const require = createRequire(import.meta.url);

export const latexParser = (): typeof Parser => require('@unified-latex/unified-latex-util-parse');
export const temml = (): typeof Temml => require('temml');
