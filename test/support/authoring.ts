import { afterEach, beforeEach } from 'vitest';
import type { Reply, SiteClient } from './site-client.ts';
import type { PackageFiles } from './site-problems.ts';
import { TestSite } from './site.ts';

export const SUM = '/admin/problems/sum';

/** The counts that a job's page gives, by kind. */
export function countsOf({ body }: Reply): Record<string, number> {
  return Object.fromEntries(
    Array.from(body.matchAll(/data-count="(\S+) (\d+)"/g), ([, kind, count]) => [kind, Number(count)]),
  );
}

/** A fresh site with the sum problem and its admin, for each test. */
export function useAuthoring(files: PackageFiles = {}) {
  const authoring = {
    site: undefined as unknown as TestSite,
    admin: undefined as unknown as SiteClient,
    versions: () => authoring.site.count('problem_versions'),
    /** So that it takes changes which verification would refuse. */
    hide: () => authoring.admin.post(`${SUM}/hide`),
    /** Of the latest version. */
    tests: () =>
      authoring.site.sql<{
        name: string;
        is_example: number;
        group_name: string | null;
        input_hash: string;
        answer_hash: string;
      }>('SELECT * FROM tests WHERE test_set_id = (SELECT max(id) FROM test_sets) ORDER BY position'),
    names: () => authoring.tests().map(({ name }) => name),
    stored(number: number) {
      const read = async (file: string) =>
        (await authoring.admin.get(`${SUM}/tests/${authoring.versions()}/${number}/${file}`)).body;
      return Promise.all([read('input'), read('answer')]);
    },
    bulk: (fields: Record<string, string> | string, version?: number): Promise<Reply> =>
      authoring.admin.post(`${SUM}/versions/${version ?? authoring.versions()}/tests`, fields),
  };
  beforeEach(async () => {
    authoring.site = await TestSite.start({ problems: { sum: files } });
    authoring.admin = await authoring.site.createAdmin();
  });
  afterEach(async () => {
    await authoring.site.dispose();
    const faults = authoring.site.logLines.filter((line) => line.includes('"err"'));
    if (faults.length > 0) throw new Error(faults.join(''));
  });
  return authoring;
}
