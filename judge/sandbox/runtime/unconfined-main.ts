// The entry of the fallback's process. `process-sandbox.ts` passes these descriptors.
import { fstatSync, readFileSync, writeSync } from 'node:fs';
import { prepareForJob, runJob } from './job-runner.ts';
import { idleExitCode } from './program.ts';

const JOB_FD = 3;
const REPORT_FD = 4;
const USAGE_FD = 5;

const residentKib = (): number => Math.round(process.memoryUsage.rss() / 1024);
const idle = { ...process.resourceUsage(), residentKib: residentKib() };

function reportUsage(): void {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpuUs = userCPUTime + systemCPUTime - idle.userCPUTime - idle.systemCPUTime;
  // A new process starts with its parent's peak, so only a higher one is its own.
  const peakKib = maxRSS > idle.maxRSS ? maxRSS : residentKib();
  writeSync(USAGE_FD, `${cpuUs} ${Math.max(0, peakKib - idle.residentKib)}`, 0);
}

process.on('exit', reportUsage);
process.once('beforeExit', () => (process.exitCode = idleExitCode() || undefined));
prepareForJob();
runJob(JOB_FD, REPORT_FD, { wasRead: () => readFileSync(0).length < fstatSync(0).size });
