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

  replaceAll(problemId: number, images: Image[]): void {
    this.database.run('DELETE FROM problem_images WHERE problem_id = ?', problemId);
    const sql = 'INSERT INTO problem_images (problem_id, name, hash, bytes) VALUES (?, ?, ?, ?)';
    for (const { name, hash, bytes } of images) this.database.run(sql, problemId, name, hash, bytes);
  }
}
