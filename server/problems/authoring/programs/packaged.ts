// What a package's program has beside its text.
import { type Comparison, listArguments, type Source, type ToolSource } from '../../../../judge/index.ts';

export interface Origin {
  nativeLanguage?: string;
  usesTestlib?: boolean;
  otherFiles: string[];
  args: string[];
  afterwards?: Comparison;
}

export function originOf(source: ToolSource | undefined, comparison: Comparison): Origin {
  if (!source) return { otherFiles: [], args: [] };
  return {
    nativeLanguage: source.fileName ? source.language : undefined,
    usesTestlib: source.convention !== undefined,
    otherFiles: Object.keys(source.files ?? {}),
    args: listArguments(source),
    afterwards: 'checker' in comparison && comparison.checker === source ? comparison.afterwards : undefined,
  };
}

/** A program in JavaScript or TypeScript keeps the arguments of the one that it replaces. */
export function rewritten(before: ToolSource | undefined, source: Source): ToolSource {
  const { args, argsByTest } = before ?? {};
  return { ...source, ...(args && { args }), ...(argsByTest && { argsByTest }) };
}
