import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { showErrorPage } from '../http/error-page.ts';
import { loginPath, withQuery } from '../http/local-path.ts';
import { post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { unlessDiskIsFull } from '../operations/full-disk.ts';
import { asRefusal } from '../refusal.ts';
import type { ReportService } from '../submissions/report-service.ts';
import type { SubmitService } from '../submissions/submit-service.ts';
import type { DraftService } from './draft-service.ts';
import { type SolutionForm, solutionForm } from './draft.ts';
import { problemPath } from './problem-pages.ts';
import type { RunService } from './run-service.ts';
import type { WorkbenchPage } from './workbench-page.ts';

const holdQuery = z.object({ to: z.enum(['login', 'register']).catch('login') });

type Action = (visit: Visit, form: SolutionForm) => void | Promise<void>;
type UserAction = (visit: Visit, form: SolutionForm, user: User) => void | Promise<void>;

interface Dependencies {
  submitter: SubmitService;
  runner: RunService;
  drafts: DraftService;
  reports: ReportService;
  workbenchPage: WorkbenchPage;
}

/** The buttons of the solution form. Each answers a plain form with a page, and the page's script with JSON. */
export function solutionRoutes({ submitter, runner, drafts, reports, workbenchPage }: Dependencies): Route[] {
  const leadTo = (visit: Visit, location: string): void =>
    visit.isFromScript ? void visit.response.json({ location }) : visit.redirect(location);

  const sendToLogin: Action = (visit, { draft }) => {
    const { to } = visit.query(holdQuery);
    const next = withQuery(`${problemPath(visit)}#solution`, {
      held: drafts.hold(visit.user, visit.param('slug'), draft),
    });
    leadTo(visit, withQuery(loginPath(to, next), { kept: 'code' }));
  };

  /** Starter code is not held: after the login it would stand in front of the user's own draft. */
  const hold: Action = (visit, form) =>
    drafts.isUntouched(visit.user, visit.param('slug'), form.draft)
      ? leadTo(visit, loginPath(visit.query(holdQuery).to, problemPath(visit)))
      : sendToLogin(visit, form);

  const submit: UserAction = (visit, { draft, key }, user) => {
    const id = submitter.submit(user, visit.param('slug'), draft, key);
    if (visit.isFromScript) workbenchPage.showVerdict(visit, reports.report(user, id));
    else visit.redirect(`/submissions/${id}`);
  };

  const run: UserAction = async (visit, { draft }, user) => {
    const signal = visit.watchForLeaving();
    try {
      const report = await runner.run(user, visit.param('slug'), draft, signal);
      if (visit.isFromScript) visit.livePart('workbench/run', { run: report }, true);
      else workbenchPage.show(visit, { draft, run: report });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };

  /** Guests get this far only so that their code can be kept. Without a script, this is when drafts are saved. */
  function forUser(act: UserAction): Action {
    return (visit, form) => {
      const { user } = visit;
      if (!user) return sendToLogin(visit, form);
      if (form.author === user.username)
        unlessDiskIsFull(() => drafts.save(user, visit.param('slug'), form.draft));
      return act(visit, form, user);
    };
  }

  async function receive(visit: Visit, act: Action): Promise<void> {
    const form = visit.form(solutionForm);
    try {
      await act(visit, form);
    } catch (error) {
      const refusal = asRefusal(error);
      const mayReadProblem =
        refusal.kind !== 'not-found' && (visit.user || !visit.siteOptions.isLoginRequired);
      if (visit.isFromScript) visit.refuseScript(refusal);
      else if (!mayReadProblem) showErrorPage(visit, refusal, form.draft.source);
      else workbenchPage.show(visit, { draft: form.draft, refusal });
    }
  }

  return Object.entries({ submit: forUser(submit), run: forUser(run), hold }).map(([name, act]) =>
    post(`/problems/:slug/${name}`, 'always', (visit) => receive(visit, act), workbenchPage.formLimitBytes),
  );
}
