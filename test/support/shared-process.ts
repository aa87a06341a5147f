import { afterAll, vi } from 'vitest';

// The next file runs in this same process, and must not inherit a stopped clock.
afterAll(() => void vi.useRealTimers());
