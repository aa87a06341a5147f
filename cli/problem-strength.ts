import type { Command } from 'commander';

export function registerProblemStrength(_parent: Command): void {}
