-- The rules for boards, progress, turns and standings are in the code that changes a submission.
-- The triggers that remain only keep sums, mark the search index as stale, and guard test sets.
DROP TRIGGER golf_after_insert;
DROP TRIGGER golf_after_verdict;
DROP TRIGGER golf_after_delete;
DROP TRIGGER progress_after_insert;
DROP TRIGGER progress_after_verdict;
DROP TRIGGER progress_after_delete;
DROP TRIGGER counts_after_secrecy;
DROP TRIGGER round_after_insert;
DROP TRIGGER contest_problems_after_state;
DROP TRIGGER change_after_joining;
DROP TRIGGER change_after_ruling;
DROP TRIGGER change_after_submission;
DROP TRIGGER change_after_result;
DROP VIEW golf_recounts;
DROP VIEW progress_recounts;
DROP VIEW contestant_changes;
DROP VIEW open_submissions;
