import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import { StartError } from '../../platform/start-error.ts';

const TIMEOUT_MS = 5000;

const COMMON: RedisOptions = {
  retryStrategy: () => 500,
  connectTimeout: TIMEOUT_MS,
  disconnectTimeout: 100,
  keepAlive: TIMEOUT_MS,
};

/** BullMQ's own check runs once, and for good fails a connection that drops at that moment. */
export const BULLMQ_OPTIONS = { skipVersionCheck: true };

/** Without the password. */
export function describeRedis(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** For BullMQ's blocking reads: its commands wait for Redis to come back. */
export function patientClient(url: string): Redis {
  return new Redis(url, { ...COMMON, maxRetriesPerRequest: null }).on('error', () => {});
}

/** A client whose commands fail at once while Redis is away. Only a Redis that answers and refuses stops a start. */
export async function connect(url: string): Promise<Redis> {
  if (!URL.canParse(url) || !/^rediss?:\/\/[^/]+(\/\d*)?$/.test(describeRedis(url))) {
    throw new StartError(
      '--queue must be an address such as redis://:PASSWORD@HOST:6379, or rediss:// for TLS.',
    );
  }
  const options = { enableOfflineQueue: false, maxRetriesPerRequest: 0, socketTimeout: TIMEOUT_MS };
  const redis = new Redis(url, { ...COMMON, ...options }).on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    const { name, message, syscall } = error as NodeJS.ErrnoException;
    if (syscall || (name !== 'ReplyError' && !/certificate/i.test(message))) return redis;
    redis.disconnect();
    throw new StartError(`Redis at ${describeRedis(url)} cannot be used: ${message}`);
  }
  return redis;
}

export function requireConnection(redis: Redis, url: string): void {
  if (redis.status !== 'ready') throw new Error(`There is no connection to ${describeRedis(url)}`);
}
