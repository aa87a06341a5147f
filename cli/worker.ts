import type { Command } from 'commander';

export function registerWorker(_parent: Command): void {}
