import type { User } from '../../platform/user.ts';
import type { ProblemStore } from '../../problems/catalog/problem-store.ts';
import type { TestSetStore } from '../../problems/catalog/test-set-store.ts';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { livePathOf } from '../../jobs/routes.ts';
import { isLineByLine } from '../../platform/markup/diff.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import type { Report } from '../report-service.ts';
import type { Search, SearchService } from './search-service.ts';
import { timeChart } from './time-chart.ts';

const SEARCH = '/submissions/:id/search';

interface Dependencies {
  searches: SearchService;
  problems: ProblemStore;
  testSets: TestSetStore;
  settings: SiteSettings;
}

export function solverSearchRoutes({ searches, problems, testSets, settings }: Dependencies): Route[] {
  const pathOf = (context: RequestContext): string => `/submissions/${context.numberParam('id')}/search`;

  function findingsOf(report: Report, search?: Search): object {
    if (!search?.result) return {};
    const { counterexample, timings, isOnlySlow } = search.result;
    const { rules } = testSets.get(problems.find(report.problem.slug)!.testSetId);
    const isAboutTime = (counterexample?.run ?? report.outcome)?.verdict === 'TLE';
    return {
      found: isOnlySlow ? undefined : counterexample,
      fitsRunBox:
        counterexample?.input.isCut === false && counterexample.bytes <= settings.runInputLimitKib * 1024,
      chart: isAboutTime ? timeChart(timings, rules.limits.timeLimitMs) : undefined,
      timeLimitMs: rules.limits.timeLimitMs,
      isLineByLine: isLineByLine(rules.comparison),
    };
  }

  function show(context: RequestContext<User>): void {
    const { t } = context.translator;
    const { report, search } = searches.read(context.user, context.numberParam('id'));
    context.page('submissions/counterexamples/search', {
      title: t('search.title'),
      section: 'submissions',
      livePath: livePathOf(context, search),
      report,
      search,
      findings: findingsOf(report, search),
    });
  }

  return [
    get(SEARCH, 'user', show),
    post(SEARCH, 'user', (context) => {
      searches.start(context.user, context.numberParam('id'));
      context.redirect(pathOf(context));
    }),
  ];
}
