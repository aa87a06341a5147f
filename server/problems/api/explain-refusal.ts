import { ApiRefusal, reasonJson, RequestContext } from '../../platform/index.ts';
import { CompileRefusal } from '../authoring/programs/program-editor.ts';
import { CheckRefusal } from '../authoring/tests/refusals.ts';

/** Adds what a page shows under these refusals: the words of the program that objected. */
export function explainRefusal(error: unknown, { translator }: RequestContext): unknown {
  if (!(error instanceof CheckRefusal || error instanceof CompileRefusal)) return error;
  const cause = error instanceof CheckRefusal ? error.check : error;
  const reason =
    'reason' in cause
      ? reasonJson(cause.reason, translator)
      : 'text' in cause
        ? { kind: cause.status, message: cause.text }
        : undefined;
  return new ApiRefusal(400, error.phrase, error.details, { reason });
}
