import type { User } from '../../platform/user.ts';
import type { ProblemStore } from '../../problems/catalog/problem-store.ts';
import type { TestSetStore } from '../../problems/catalog/test-set-store.ts';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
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
    const { t, locale } = context.translator;
    const { report, search } = searches.read(context.user, context.numberParam('id'));
    context.page('submissions/counterexamples/search', {
      title: t('search.title'),
      section: 'submissions',
      livePath: search?.status === 'running' ? `${pathOf(context)}/live?lang=${locale}` : undefined,
      report,
      search,
      findings: findingsOf(report, search),
    });
  }

  return [
    get(SEARCH, 'user', show),
    get(`${SEARCH}/live`, 'user', (context) => {
      const { search } = searches.read(context.user, context.numberParam('id'));
      // A redirect makes the script load the whole page, with the result.
      if (search?.status === 'running')
        context.livePart('submissions/counterexamples/progress', search, false);
      else context.redirect(pathOf(context));
    }),
    post(SEARCH, 'user', (context) => {
      searches.start(context.user, context.numberParam('id'));
      context.redirect(pathOf(context));
    }),
    post(`${SEARCH}/cancel`, 'user', (context) => {
      searches.cancel(context.user, context.numberParam('id'));
      context.redirect(pathOf(context));
    }),
  ];
}
