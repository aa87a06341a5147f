import { step } from '../steps/step.ts';
import { confirm, isWanted, probe } from './probe.ts';

export const SEARCH_STEPS = {
  probe: step(probe, isWanted),
  confirm: step(confirm),
};
