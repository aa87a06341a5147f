import type { Database } from '../../server/platform/database/database.ts';

export interface Table {
  name: string;
  /** Joined by commas. */
  columns: string;
}

export function tablesOf(database: Database): Table[] {
  return database.all(`SELECT tables.name, group_concat(columns.name) AS columns
    FROM pragma_table_list AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' GROUP BY 1`);
}

/** Every row of these tables, in these columns. */
export function contentOf(database: Database, tables: Table[]): unknown {
  return tables.map(({ name, columns }) => [
    name,
    database.all<object>(`SELECT ${columns} FROM ${name} ORDER BY ${columns}`).map(Object.values),
  ]);
}
