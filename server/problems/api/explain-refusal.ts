import { inLanguage } from '../../../judge/index.ts';
import { ApiRefusal, describeFault, reasonJson, RequestContext } from '../../platform/index.ts';
import { CompileRefusal } from '../authoring/programs/program-editor.ts';
import { UnfitChange } from '../authoring/publishing-checks.ts';
import { CheckRefusal } from '../authoring/tests/refusals.ts';

const MAX_LISTED_ERRORS = 40;

/** Adds what a page shows under these refusals: the words of the program that objected. */
export function explainRefusal(error: unknown, { translator }: RequestContext): unknown {
  if (error instanceof UnfitChange) {
    const lines = error.errors
      .slice(0, MAX_LISTED_ERRORS)
      .map((each) => describeFault(each, translator.locale));
    const reason = { kind: error.errors[0]!.kind, message: lines.join('\n') };
    return new ApiRefusal(409, error.phrase, error.details, { reason });
  }
  if (!(error instanceof CheckRefusal || error instanceof CompileRefusal)) return error;
  const cause = error instanceof CheckRefusal ? error.check : error;
  const reason =
    'reason' in cause
      ? reasonJson(cause.reason, translator)
      : 'text' in cause
        ? { kind: cause.status, message: inLanguage(cause.text, translator.locale) }
        : undefined;
  return new ApiRefusal(400, error.phrase, error.details, { reason });
}
