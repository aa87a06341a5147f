import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { PackageFolder } from '../../problem/package-folder.ts';
import { ProblemError } from '../../problem/problem-error.ts';

export const PROBLEM_XML = 'problem.xml';

export type Element = XmlElement;

export function invalid(detail: string): ProblemError {
  return new ProblemError('invalid-setting', PROBLEM_XML, detail.slice(0, 200));
}

export function readProblemXml(folder: PackageFolder): Element {
  const text = folder.text(PROBLEM_XML);
  let root: Element | null;
  try {
    ({ root } = parseXml(text));
  } catch (error) {
    throw invalid((error as Error).message.split('\n')[0]!);
  }
  if (root?.name !== 'problem') throw invalid('<problem>');
  return root;
}

/** By path, since the same names recur at other depths: a checker has a `testset` of its own. */
export function select(from: Element, path: string): Element[] {
  return path
    .split('/')
    .reduce(
      (parents, name) =>
        parents.flatMap(({ children }) =>
          children.filter((child): child is Element => child instanceof XmlElement && child.name === name),
        ),
      [from],
    );
}

export function numberIn(
  name: string,
  text: string | undefined,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  const value = text?.trim() ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw invalid(`${name}: ${text ?? ''}`);
}
