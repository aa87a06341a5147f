// What a package's program has beside its text.
import { type Comparison, listArguments, type Source, type ToolSource } from '../../../../judge/index.ts';

export interface Origin {
  usesTestlib?: boolean;
  otherFiles: string[];
  args: string[];
  afterwards?: Comparison;
}

export function originOf(source: ToolSource | undefined, comparison: Comparison): Origin {
  if (!source) return { otherFiles: [], args: [] };
  return {
    usesTestlib: source.convention !== undefined,
    otherFiles: Object.keys(source.files ?? {}),
    args: listArguments(source),
    afterwards: 'checker' in comparison && comparison.checker === source ? comparison.afterwards : undefined,
  };
}

/** A program in another language keeps only the arguments of the one that it replaces. */
export function rewritten(before: ToolSource | undefined, source: Source): ToolSource {
  const { args, argsByTest } = before ?? {};
  return { ...source, ...(args && { args }), ...(argsByTest && { argsByTest }) };
}
