// An entry of its own, so that a worker loads nothing of the site.
export { createLog } from '../../../platform/log.ts';
export { StartError } from '../../../platform/start-error.ts';
export { type RunningWorker, startWorker } from './start-worker.ts';
