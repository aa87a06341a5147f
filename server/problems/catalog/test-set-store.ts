import { isDeepStrictEqual } from 'node:util';
import type { TestCase } from '../../../judge/index.ts';
import type { Database, Slice } from '../../platform/index.ts';
import type { TestSetContent, TestSetVersion } from './problem.ts';

type VersionRow = Omit<TestSetVersion, 'rules' | 'tools'> & { rulesJson: string; toolsJson: string };

export interface VersionEntry {
  version: number;
  testCount: number;
  createdAt: number;
  /** Null for a version that came from a package. */
  username: string | null;
}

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
  constructor(private readonly database: Database) {}

  get(id: number): TestSetVersion {
    return toVersion(this.database.one<VersionRow>(`${SELECT_VERSIONS} WHERE id = ?`, id));
  }

  find(problemId: number, version: number): TestSetVersion | undefined {
    const sql = `${SELECT_VERSIONS} WHERE problem_id = ? AND version = ?`;
    const row = this.database.get<VersionRow>(sql, problemId, version);
    return row && toVersion(row);
  }

  /** Newest first. */
  history(problemId: number, slice: Slice): VersionEntry[] {
    return this.database.all(
      `SELECT version, test_count AS testCount, test_sets.created_at AS createdAt, username
       FROM test_sets LEFT JOIN users ON users.id = created_by WHERE problem_id = :problemId
       ORDER BY version DESC LIMIT :limit OFFSET :offset`,
      { problemId, ...slice },
    );
  }

  tests(id: number): TestCase[] {
    const sql = 'SELECT * FROM tests WHERE test_set_id = ? ORDER BY position';
    return this.database.all<TestRow>(sql, id).map(toTest);
  }

  examples(id: number): TestCase[] {
    const sql =
      'SELECT * FROM tests INDEXED BY example_tests WHERE test_set_id = ? AND is_example = 1 ORDER BY position';
    return this.database.all<TestRow>(sql, id).map(toTest);
  }

  content(id: number): TestSetContent {
    const { rules, tools } = this.get(id);
    return { rules, tools, tests: this.tests(id) };
  }

  holds(id: number, { rules, tools, tests }: TestSetContent): boolean {
    // Through JSON, as the stored version went, so that an absent key equals an undefined one.
    return isDeepStrictEqual(this.content(id), JSON.parse(JSON.stringify({ rules, tools, tests })));
  }

  /** Stores the problem's next version and makes it current. The test files must be on disk already. */
  publish(problemId: number, { rules, tools, tests }: TestSetContent, authorId: number | null): void {
    this.database.transaction(() => {
      const { id } = this.database.one<{ id: number }>(
        `INSERT INTO test_sets (problem_id, version, test_count, created_at, created_by, rules_json, tools_json)
         SELECT :problemId, coalesce(max(version), 0) + 1, :testCount, :now, :authorId, :rules, :tools
         FROM test_sets WHERE problem_id = :problemId
         RETURNING id`,
        {
          problemId,
          authorId,
          testCount: tests.length,
          now: Date.now(),
          rules: JSON.stringify(rules),
          tools: JSON.stringify(tools),
        },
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
    });
  }
}
