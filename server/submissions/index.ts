export { runEndpoints } from './api/runs.ts';
export { submissionEndpoints } from './api/submissions.ts';
export type { Judged } from './judging/judging-queue.ts';
export { type Counted, markContestantChanged, recount, RETURNING_COUNTED } from './recount.ts';
export { rejudgeEndpoint } from './rejudging/routes.ts';
export type { Report } from './report-service.ts';
export { type SimilarityParts, similarityRoutes } from './similarity/routes.ts';
export type { CheckedSolution } from './solution.ts';
export { addSubmissionServices, submissionRoutes, type SubmissionServices } from './wiring.ts';
