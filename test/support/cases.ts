import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packagePath, type SourceLanguage } from '../../judge/index.ts';

export const CASES = packagePath('test/judge/cases');

/** The cases of every YAML file in a folder, each named by its file and key. */
export function readCases(folder: string) {
  return readdirSync(join(CASES, folder))
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) =>
      Object.entries<object>(parse(readFileSync(join(CASES, folder, file), 'utf8'))).map(
        ([name, fields]) => ({ name: `${file.replace('.yaml', '')}: ${name}`, ...fields }) as Case,
      ),
    );
}

export interface Case {
  name: string;
  source?: string;
  language?: SourceLanguage;
  input?: string;
  answer?: string;
  limits?: object;
  /** The verdicts that are right. The default is `AC`. */
  verdict?: string | string[];
  /** A part of the failure's `reason`. */
  reason?: object;
  /** A pattern for the result's message. */
  message?: string;
  /** The body of an async function that returns a true value if it got out. */
  attempt?: string;
  /** Why the attempt is not also shown to succeed under plain Node. */
  noControl?: string;
}
