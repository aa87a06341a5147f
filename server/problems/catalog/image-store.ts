import type { FileRef } from '../../../judge/index.ts';
import type { Database } from '../../platform/index.ts';

export interface Image extends FileRef {
  name: string;
}

/** The pictures of statements and editorials. Their content is in the file store. */
export class ImageStore {
  constructor(private readonly database: Database) {}

  list(problemId: number): Image[] {
    return this.database.all(
      'SELECT name, hash, bytes FROM problem_images WHERE problem_id = ? ORDER BY name',
      problemId,
    );
  }

  save(problemId: number, { name, hash, bytes }: Image): void {
    const sql = 'REPLACE INTO problem_images (problem_id, name, hash, bytes) VALUES (?, ?, ?, ?)';
    this.database.run(sql, problemId, name, hash, bytes);
  }

  remove(problemId: number, name: string): boolean {
    return (
      this.database.run('DELETE FROM problem_images WHERE problem_id = ? AND name = ?', problemId, name) > 0
    );
  }
}
