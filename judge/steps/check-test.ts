import type { TestCheck, TestDraft } from '../api.ts';
import { featuresOf } from '../languages/index.ts';
import type { Program } from '../languages/language.ts';
import type { Reason } from '../result.ts';
import type { Opener } from '../sandbox/run.ts';
import { type ReadyRules, type StepContext, storedFile, storeTestFile } from './context.ts';
import { interactorOf } from './interact.ts';
import { judgeOutput } from './judge-output.ts';
import { passLimitOf } from './passes.ts';
import { runReference } from './reference.ts';
import { attemptTest } from './run-test.ts';
import { runValidators } from './tools.ts';

/** `ProblemTools`, compiled. */
export interface ReadyTools {
  reference?: Program;
  validators: Program[];
}

/** A package's programs may have their own arguments for a test's name. */
type NamedDraft = TestDraft & { name?: string };

/**
 * An interactor or a checker of several passes needs no answer, so the solver has only to satisfy it. A dialogue
 * is kept for examples.
 */
async function checkByAttempt(
  context: StepContext,
  program: Program | undefined,
  rules: ReadyRules,
  draft: NamedDraft,
): Promise<TestCheck> {
  const answer = draft.answer ?? (await context.files.put(''));
  if (!program) return { status: 'ready', answer };
  const question = {
    input: storedFile(context, draft.input),
    answer: storedFile(context, answer),
    name: draft.name,
    isForJury: true,
  };
  const { reason, dialogue } = await attemptTest(context, { program, rules }, question);
  if (reason)
    return { status: reason.kind === 'judge-error' ? 'checker-failed' : 'reference-failed', reason };
  return { status: 'ready', answer, dialogue: dialogue && (await context.files.put(dialogue.text)) };
}

export async function checkTest(
  context: StepContext,
  tools: ReadyTools,
  rules: ReadyRules,
  draft: NamedDraft,
): Promise<TestCheck> {
  const input = storedFile(context, draft.input);
  const decision = await runValidators(context, tools.validators, input, draft.name);
  if (decision.outcome === 'rejected') return { status: 'invalid-input', text: decision.text };
  if (decision.outcome === 'failed') return { status: 'validator-failed', reason: decision.reason };
  if (interactorOf(rules) || passLimitOf(rules) > 1)
    return checkByAttempt(context, tools.reference, rules, draft);
  if (!tools.reference)
    return draft.answer ? { status: 'ready', answer: draft.answer } : { status: 'missing-answer' };

  return runReference<TestCheck>(context, tools.reference, rules, input, async (run, failure) => {
    if (failure) return { status: 'reference-failed', reason: failure };
    const { file: referenceAnswer } = await storeTestFile(context, run.output.reopen);
    const answer = draft.answer ?? referenceAnswer;
    const [solved, given] = [storedFile(context, referenceAnswer), storedFile(context, answer)];
    // A given answer must be right by the solver's, and the solver must pass the test as it will be stored.
    // For a package's checker, though, an answer may be mere notes and no output.
    const isOutput =
      draft.answer && !('checker' in rules.comparison && featuresOf(rules.comparison.checker).severalFiles);
    const judge = async (expected: Opener, output: Opener): Promise<Reason | undefined> =>
      (
        await judgeOutput(
          context,
          rules,
          { input, answer: expected, name: draft.name, isForJury: true },
          output,
        )
      ).reason;
    const reason = (isOutput ? await judge(solved, given) : undefined) ?? (await judge(given, solved));
    if (!reason) return { status: 'ready', answer };
    if (reason.kind === 'judge-error') return { status: 'checker-failed', reason };
    return draft.answer
      ? { status: 'answer-disagrees', referenceAnswer, reason }
      : { status: 'reference-failed', reason };
  });
}
