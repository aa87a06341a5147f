import type { Database, Slice } from '../../platform/index.ts';
import {
  hasSameTestSet,
  isSame,
  type Part,
  PARTS,
  type ProblemContent,
  type ProblemParts,
  type Prose,
  tidy,
} from './content.ts';
import { ImageStore } from './image-store.ts';
import { ProblemStore } from './problem-store.ts';
import { type TestSetContent, UNBUILT_VERSION } from './problem.ts';
import { TestSetStore } from './test-set-store.ts';

export interface VersionEntry {
  version: number;
  testCount: number;
  createdAt: number;
  /** Null for a version that came from a bundled package, or from a command. */
  username: string | null;
  restoredVersion: number | null;
  /** What differs from the version before. */
  changed: (Part | 'tests')[];
}

/** Who made a version, and which one it brings back. */
export interface Authorship {
  authorId?: number;
  restoredVersion?: number;
}

/** A version from before texts had versions has only its test set. */
export type StoredVersion = TestSetContent & Partial<ProblemParts>;

/** The one place where a problem's content is written: as the present, which pages read, and as a version. */
export class VersionStore {
  readonly #problems: ProblemStore;
  readonly #testSets: TestSetStore;
  readonly #images: ImageStore;

  constructor(private readonly database: Database) {
    this.#problems = new ProblemStore(database);
    this.#testSets = new TestSetStore(database);
    this.#images = new ImageStore(database);
  }

  /** Versions count from 1, and the latest is always the current one. */
  latest(problemId: number): number {
    const sql = 'SELECT coalesce(max(version), 0) AS version FROM problem_versions WHERE problem_id = ?';
    return this.database.one<{ version: number }>(sql, problemId).version;
  }

  current(problemId: number): ProblemContent {
    const problems = this.#problems;
    const { names, originalLanguage, feedback, credit, keywords, difficulty, pathStep, isGolf, testSetId } =
      problems.get(problemId);
    const prose = (kind: 'statement' | 'editorial'): Prose => ({
      texts: problems.texts(problemId, kind),
      outdated: problems.outdated(problemId, kind),
    });
    return tidy({
      ...this.#testSets.content(testSetId),
      statement: { ...prose('statement'), names, originalLanguage },
      editorial: prose('editorial'),
      images: this.#images.list(problemId),
      settings: { feedback, credit, keywords, difficulty, pathStep, isGolf },
      programs: { ...problems.materials(problemId), starters: problems.texts(problemId, 'starter') },
    });
  }

  find(problemId: number, version: number): StoredVersion | undefined {
    const testSet = this.#testSets.find(problemId, version);
    if (!testSet) return undefined;
    if (version === this.latest(problemId)) return this.current(problemId);
    // SQLite takes the other columns from the row that has the maximum.
    const rows = this.database.all<{ part: Part; json: string }>(
      `SELECT part, content_json AS json, max(version) FROM problem_parts
       WHERE problem_id = ? AND version <= ? GROUP BY part`,
      [problemId, version],
    );
    const parts = Object.fromEntries(rows.map(({ part, json }) => [part, JSON.parse(json)]));
    return { ...this.#testSets.content(testSet.id), ...parts };
  }

  /** Newest first. */
  list(problemId: number, slice: Slice): VersionEntry[] {
    const rows = this.database.all<Omit<VersionEntry, 'changed'> & { partsJson: string; hasTestSet: number }>(
      `SELECT version, own.created_at AS createdAt, username, restored_version AS restoredVersion,
         (SELECT test_count FROM test_sets WHERE problem_id = :problemId AND version <= own.version
          ORDER BY version DESC LIMIT 1) AS testCount,
         EXISTS (SELECT 1 FROM test_sets WHERE problem_id = :problemId AND version = own.version) AS hasTestSet,
         (SELECT json_group_array(part) FROM problem_parts WHERE problem_id = :problemId AND version = own.version
          AND version > (SELECT min(version) FROM problem_parts WHERE problem_id = :problemId)) AS partsJson
       FROM problem_versions AS own LEFT JOIN users ON users.id = created_by WHERE problem_id = :problemId
       ORDER BY version DESC LIMIT :limit OFFSET :offset`,
      { problemId, ...slice },
    );
    return rows.map(({ partsJson, hasTestSet, ...row }) => {
      const parts: Part[] = JSON.parse(partsJson);
      const changed = PARTS.filter((part) => parts.includes(part));
      return { ...row, changed: hasTestSet ? [...changed, 'tests'] : changed };
    });
  }

  /** Makes a new version, unless it would equal the current one. Its files must be on disk. Call it in a transaction. */
  save(problemId: number, given: ProblemContent, { authorId, restoredVersion }: Authorship = {}): void {
    const content = tidy(given);
    const latest = this.latest(problemId);
    const before = latest > 0 ? this.current(problemId) : undefined;
    const parts = PARTS.filter((part) => !isSame(before?.[part], content[part]));
    const hasNewTestSet = !before || !hasSameTestSet(before, content);
    if (parts.length === 0 && !hasNewTestSet) return;

    if (before && !this.database.get('SELECT 1 FROM problem_parts WHERE problem_id = ?', problemId))
      this.#record(problemId, latest, before, PARTS);
    const version = latest + 1;
    this.database.run(
      `INSERT INTO problem_versions (problem_id, version, created_at, created_by, restored_version)
       VALUES (?, ?, ?, ?, ?)`,
      [problemId, version, Date.now(), authorId, restoredVersion],
    );
    this.#record(problemId, version, content, parts);
    if (parts.length > 0) this.#makePresent(problemId, content);
    if (hasNewTestSet) this.#testSets.add(problemId, version, content, authorId);
  }

  /** For a new problem, which then has no version until it is saved. Call it in a transaction. */
  saveUnbuilt(problemId: number, content: ProblemContent): void {
    this.#makePresent(problemId, tidy(content));
    this.#testSets.add(problemId, UNBUILT_VERSION, content);
  }

  #record(problemId: number, version: number, content: ProblemParts, parts: readonly Part[]): void {
    const sql = 'INSERT INTO problem_parts (problem_id, part, version, content_json) VALUES (?, ?, ?, ?)';
    for (const part of parts) this.database.run(sql, problemId, part, version, JSON.stringify(content[part]));
  }

  #makePresent(id: number, { statement, editorial, images, settings, programs }: ProblemParts): void {
    const problems = this.#problems;
    problems.setFacts(id, { ...settings, originalLanguage: statement.originalLanguage });
    problems.setTexts(id, 'name', statement.names);
    problems.setTexts(id, 'statement', statement.texts, statement.outdated);
    problems.setTexts(id, 'editorial', editorial.texts, editorial.outdated);
    problems.setTexts(id, 'starter', programs.starters);
    problems.setMaterials(id, programs);
    this.#images.replaceAll(id, images);
  }
}
