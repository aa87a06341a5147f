import { hash } from 'node:crypto';
import type { ExportedProblem } from './bundle.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** The same at every export, so that other judges know the problem again. */
export function exportedIdOf({
  packageId,
  slug,
  names,
}: Pick<ExportedProblem, 'packageId' | 'slug' | 'names'>): string {
  if (packageId && UUID.test(packageId)) return packageId;
  const digest = hash('sha1', packageId ?? [slug, ...Object.values(names).sort()].join('\n'));
  return digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-5$3-8$4-$5');
}
