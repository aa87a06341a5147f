import type { Command } from 'commander';

export function registerCounterexample(_parent: Command): void {}
