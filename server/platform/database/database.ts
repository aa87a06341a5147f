import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import { isLockedOut } from './write-lock.ts';

/** Enough for the commit of a command such as `hakam user add`. */
const BRIEF_WAIT_MS = 100;
const WRITE_WAIT_MS = 5000;
const POLL_MS = 25;

/** A SQLite connection that prepares each statement once. Values are always bound, never spliced in. */
export class Database {
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #inTurn = pLimit(1);
  /** How long SQLite itself waits for a lock, once `stopBlocking` has been called. */
  #blockMs: number | undefined;

  constructor(path: string) {
    this.#connection = new Sqlite(path);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    const statement = this.#prepare(sql);
    // A write must run to its end, or a commit that fails after RETURNING has given a row goes unnoticed.
    return statement.readonly
      ? (statement.get(...values) as Row | undefined)
      : this.all<Row>(sql, ...values)[0];
  }

  /** For a statement that always gives a row. */
  one<Row>(sql: string, ...values: unknown[]): Row {
    const row = this.get<Row>(sql, ...values);
    if (row === undefined) throw new Error(`No row came from: ${sql}`);
    return row;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#noticeLock(() => this.#prepare(sql).all(...values) as Row[]);
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#noticeLock(() => this.#prepare(sql).run(...values).changes);
  }

  runScript(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Takes the write lock first, so what `work` reads stays true even while a `hakam user` command runs. */
  transaction<Result>(work: () => Result): Result {
    return this.#noticeLock(() => this.#connection.transaction(work).immediate());
  }

  /**
   * For a server. SQLite waits for another process's lock by sleeping, which stops every request. From now on it does
   * so once and briefly, and then each write fails at once until `whenWritable` has seen the lock go.
   */
  stopBlocking(): void {
    this.#setBlockMs(BRIEF_WAIT_MS);
  }

  /** Resolves when no other process holds the write lock, or else after some seconds. Callers keep their order. */
  whenWritable(): Promise<void> {
    const endMs = performance.now() + WRITE_WAIT_MS;
    return this.#inTurn(async () => {
      while (this.#isLocked() && performance.now() < endMs) await sleep(POLL_MS);
    });
  }

  /** Writes the database as of one moment to a new file, while others go on writing to it. */
  copyTo(path: string): void {
    this.#connection.prepare('VACUUM INTO ?').run(path);
  }

  close(): void {
    this.#connection.close();
  }

  #isLocked(): boolean {
    try {
      this.transaction(() => {});
      if (this.#blockMs === 0) this.#setBlockMs(BRIEF_WAIT_MS);
      return false;
    } catch (error) {
      // Any other failure is for the write itself to report.
      return isLockedOut(error);
    }
  }

  #noticeLock<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (this.#blockMs && isLockedOut(error)) this.#setBlockMs(0);
      throw error;
    }
  }

  #setBlockMs(blockMs: number): void {
    this.#connection.pragma(`busy_timeout = ${blockMs}`);
    this.#blockMs = blockMs;
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
