import type { TestCheck } from '../../../../judge/index.ts';
import { Refusal } from '../../../platform/index.ts';

export type FailedCheck = Exclude<TestCheck, { status: 'ready' }>;

const FIELD_AT_FAULT: Partial<Record<FailedCheck['status'], string>> = {
  'invalid-input': 'input',
  'answer-disagrees': 'answer',
  'missing-answer': 'answer',
};

/** The problem's own programs would not vouch for a test. `check` holds their words, or the difference. */
export class CheckRefusal extends Refusal {
  constructor(readonly check: FailedCheck) {
    super('invalid', [`check.${check.status}`], { field: FIELD_AT_FAULT[check.status] });
  }
}

/** Another admin has changed or deleted the test since this one opened it. */
export class ClashRefusal extends Refusal {
  constructor() {
    super('conflict', ['tests.clash']);
  }
}
