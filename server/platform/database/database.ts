import Sqlite from 'better-sqlite3';

/** A SQLite connection that prepares each statement once. Values are always bound, never spliced in. */
export class Database {
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(path: string) {
    this.#connection = new Sqlite(path);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    const statement = this.#prepare(sql);
    // A write must run to its end, or a commit that fails after RETURNING has given a row goes unnoticed.
    return (statement.readonly ? statement.get(...values) : statement.all(...values)[0]) as Row | undefined;
  }

  /** For a statement that always gives a row. */
  one<Row>(sql: string, ...values: unknown[]): Row {
    const row = this.get<Row>(sql, ...values);
    if (row === undefined) throw new Error(`No row came from: ${sql}`);
    return row;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#prepare(sql).run(...values).changes;
  }

  runScript(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Takes the write lock first, so what `work` reads stays true even while a `hakam user` command runs. */
  transaction<Result>(work: () => Result): Result {
    return this.#connection.transaction(work).immediate();
  }

  /** Writes the database as of one moment to a new file, while others go on writing to it. */
  copyTo(path: string): void {
    this.#connection.prepare('VACUUM INTO ?').run(path);
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
