/** Every wait of the remote queue. All are multiples of one interval, so that they keep their proportions. */
export interface Timing {
  heartbeatMs: number;
  /** A lock, a worker or a job that nobody has confirmed for this long is gone. No clocks need agree. */
  timeoutMs: number;
  /** Before a rejected job is sent again, so that a fault cannot make a tight loop. */
  retryMs: number;
  /** How long a worker that cannot judge leaves the jobs to others. */
  pauseMs: number;
}

export function timingOf(heartbeatMs = 500): Timing {
  return { heartbeatMs, timeoutMs: 10 * heartbeatMs, retryMs: 2 * heartbeatMs, pauseMs: 6 * heartbeatMs };
}
