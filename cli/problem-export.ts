import type { Command } from 'commander';

export function registerProblemExport(_parent: Command): void {}
