import type { Verdict } from '../../../judge/index.ts';
import type { Database } from '../../platform/index.ts';
import type { JudgedSubmission } from '../judging/attempt-store.ts';
import type { PackedResult } from '../judging/result-codec.ts';

export interface Rejudged {
  /** The submission's. */
  id: number;
  before: JudgedSubmission;
  after: Pick<PackedResult, 'verdict' | 'score'>;
}

type Row = [
  id: number,
  username: string,
  attempt: number,
  old: Verdict,
  oldScore: number,
  now: Verdict,
  score: number,
];

/** A rejudge's results, each stored as it comes. They go when their job does. */
export class StagedResults {
  constructor(private readonly database: Database) {}

  /** Stores nothing for a submission that has been deleted meanwhile. */
  add(jobId: string, before: JudgedSubmission, after: PackedResult): void {
    this.database.run(
      'INSERT INTO rejudge_results SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM submissions WHERE id = ?',
      [jobId, before.id, before.attempt, before.verdict, before.score],
      [after.verdict, after.score, after.timeMs, after.memoryKib, after.subtaskScoresJson, after.details],
      before.id,
    );
  }

  /** As one text, since a problem may have tens of thousands. */
  list(jobId: string): Rejudged[] {
    const { json } = this.database.one<{ json: string }>(
      `SELECT json_group_array(json_array(
         submission_id, username, old_attempt, old_verdict, old_score, staged.verdict, staged.score)) AS json
       FROM rejudge_results AS staged JOIN submissions ON submissions.id = submission_id JOIN users ON users.id = user_id
       WHERE job_id = ?`,
      jobId,
    );
    return (JSON.parse(json) as Row[])
      .map(([id, username, attempt, oldVerdict, oldScore, verdict, score]) => ({
        id,
        before: { id, username, attempt, verdict: oldVerdict, score: oldScore },
        after: { verdict, score },
      }))
      .sort((a, b) => a.id - b.id);
  }

  result(jobId: string, submissionId: number): PackedResult {
    return this.database.one(
      `SELECT verdict, score, time_ms AS timeMs, memory_kib AS memoryKib, subtask_scores_json AS subtaskScoresJson, details
       FROM rejudge_results WHERE job_id = ? AND submission_id = ?`,
      [jobId, submissionId],
    );
  }
}
