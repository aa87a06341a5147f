import Sqlite from 'better-sqlite3';

/** A SQLite connection that prepares each statement once. */
export class Connection {
  readonly sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;

  constructor(path: string) {
    this.sqlite = new Sqlite(path);
    this.#transaction = this.sqlite.transaction((work) => work());
  }

  prepare(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.sqlite.prepare(sql)));
    return statement;
  }

  transaction<Result>(work: () => Result): Result {
    return this.#transaction.immediate(work) as Result;
  }
}
