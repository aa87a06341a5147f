import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { TestCase } from '../../../judge/index.ts';
import type { Database } from '../../platform/index.ts';
import { ProblemCache } from './problem-cache.ts';
import { type TestSetContent, type TestSetVersion, UNBUILT_VERSION } from './problem.ts';

type VersionRow = Omit<TestSetVersion, 'rules' | 'tools'> & { rulesJson: string; toolsJson: string };

interface TestRow {
  name: string;
  is_example: number;
  input_hash: string;
  input_bytes: number;
  answer_hash: string;
  answer_bytes: number;
  group_name: string | null;
  dialogue_hash: string | null;
  dialogue_bytes: number;
}

const SELECT_VERSIONS = `
  SELECT id, version, test_count AS testCount, rules_json AS rulesJson, tools_json AS toolsJson FROM test_sets`;

function toVersion({ rulesJson, toolsJson, ...row }: VersionRow): TestSetVersion {
  return { ...row, rules: JSON.parse(rulesJson), tools: JSON.parse(toolsJson) };
}

function toTest(row: TestRow): TestCase {
  return {
    name: row.name,
    isExample: row.is_example === 1,
    input: { hash: row.input_hash, bytes: row.input_bytes },
    answer: { hash: row.answer_hash, bytes: row.answer_bytes },
    ...(row.group_name !== null && { group: row.group_name }),
    ...(row.dialogue_hash !== null && { dialogue: { hash: row.dialogue_hash, bytes: row.dialogue_bytes } }),
  };
}

/** The immutable versions of each problem's tests, rules and tools. */
export class TestSetStore {
  readonly #alike = new LRUCache<string, boolean>({ max: 2000 });
  readonly #cache: ProblemCache;

  constructor(private readonly database: Database) {
    this.#cache = new ProblemCache(database);
  }

  get(id: number): TestSetVersion {
    return this.#cache.get(`version ${id}`, () =>
      toVersion(this.database.one<VersionRow>(`${SELECT_VERSIONS} WHERE id = ?`, id)),
    );
  }

  /** The one that a version of the problem has. */
  find(problemId: number, version: number): TestSetVersion | undefined {
    const row = this.database.get<VersionRow>(
      `${SELECT_VERSIONS} WHERE problem_id = :problemId AND version <= (
         SELECT version FROM problem_versions WHERE problem_id = :problemId AND version = :version)
       ORDER BY version DESC LIMIT 1`,
      { problemId, version },
    );
    return row && toVersion(row);
  }

  tests(id: number): TestCase[] {
    const sql = 'SELECT * FROM tests WHERE test_set_id = ? ORDER BY position';
    return this.#cache.get(`tests ${id}`, () => this.database.all<TestRow>(sql, id).map(toTest));
  }

  examples(id: number): TestCase[] {
    const sql =
      'SELECT * FROM tests INDEXED BY example_tests WHERE test_set_id = ? AND is_example = 1 ORDER BY position';
    return this.#cache.get(`examples ${id}`, () => this.database.all<TestRow>(sql, id).map(toTest));
  }

  content(id: number): TestSetContent {
    const { rules, tools } = this.get(id);
    return { rules, tools, tests: this.tests(id) };
  }

  /** Whether every solution gets the same result on both, as after a rollback, or with only another validator. */
  judgeAlike(firstId: number, secondId: number): boolean {
    if (firstId === secondId) return true;
    const key = `${firstId} ${secondId}`;
    const judged = (id: number): TestCase[] =>
      this.tests(id).map((test) => ({ ...test, dialogue: undefined }));
    const isAlike =
      this.#alike.get(key) ??
      (isDeepStrictEqual(this.get(firstId).rules, this.get(secondId).rules) &&
        isDeepStrictEqual(judged(firstId), judged(secondId)));
    this.#alike.set(key, isAlike);
    return isAlike;
  }

  /** For `VersionStore`. It becomes the one that new submissions are judged on. */
  add(problemId: number, version: number, { rules, tools, tests }: TestSetContent, authorId?: number): void {
    const testCount = version === UNBUILT_VERSION ? 0 : tests.length;
    const { id } = this.database.one<{ id: number }>(
      `INSERT INTO test_sets (problem_id, version, test_count, created_at, created_by, rules_json, tools_json)
       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      [problemId, version, testCount, Date.now(), authorId, JSON.stringify(rules), JSON.stringify(tools)],
    );
    for (const [position, { name, isExample, input, answer, group, dialogue }] of tests.entries()) {
      this.database.run(
        'INSERT INTO tests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        [id, position, name, Number(isExample)],
        [input.hash, input.bytes, answer.hash, answer.bytes],
        [group, dialogue?.hash, dialogue?.bytes],
      );
    }
    this.database.run('UPDATE problems SET test_set_id = ? WHERE id = ?', id, problemId);
  }
}
