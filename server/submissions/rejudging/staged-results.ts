import type { Database } from '../../platform/index.ts';
import type { JudgedSubmission } from '../judging/attempt-store.ts';
import type { PackedResult } from '../judging/result-codec.ts';

export interface Rejudged {
  before: JudgedSubmission;
  after: PackedResult;
}

type Row = PackedResult &
  Pick<JudgedSubmission, 'id' | 'username' | 'attempt'> & {
    oldVerdict: JudgedSubmission['verdict'];
    oldScore: number;
  };

/** A rejudge's results, each stored as it comes. They go when their job does. */
export class StagedResults {
  constructor(private readonly database: Database) {}

  /** Stores nothing for a submission that has been deleted meanwhile. */
  add(jobId: string, { before, after }: Rejudged): void {
    this.database.run(
      'INSERT INTO rejudge_results SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM submissions WHERE id = ?',
      [jobId, before.id, before.attempt, before.verdict, before.score],
      [after.verdict, after.score, after.timeMs, after.memoryKib, after.subtaskScoresJson, after.details],
      before.id,
    );
  }

  list(jobId: string): Rejudged[] {
    const rows = this.database.all<Row>(
      `SELECT submission_id AS id, username, old_attempt AS attempt, old_verdict AS oldVerdict, old_score AS oldScore,
         staged.verdict, staged.score, staged.time_ms AS timeMs, staged.memory_kib AS memoryKib,
         staged.subtask_scores_json AS subtaskScoresJson, details
       FROM rejudge_results AS staged JOIN submissions ON submissions.id = submission_id JOIN users ON users.id = user_id
       WHERE job_id = ? ORDER BY submission_id`,
      jobId,
    );
    return rows.map(({ id, username, attempt, oldVerdict, oldScore, ...after }) => ({
      before: { id, username, attempt, verdict: oldVerdict, score: oldScore },
      after,
    }));
  }
}
