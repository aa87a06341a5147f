import type { User } from '../accounts/user.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { isLineByLine } from '../markup/diff.ts';
import type { SiteSettings } from '../settings.ts';
import type { Report } from '../submissions/report-service.ts';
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
  const pathOf = (visit: Visit): string => `/submissions/${visit.numberParam('id')}/search`;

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

  function show(visit: Visit<User>): void {
    const { t, language } = visit.translator;
    const { report, search } = searches.read(visit.user, visit.numberParam('id'));
    visit.page('search/search', {
      title: t('search.title'),
      section: 'submissions',
      livePath: search?.status === 'running' ? `${pathOf(visit)}/live?lang=${language}` : undefined,
      report,
      search,
      findings: findingsOf(report, search),
    });
  }

  return [
    get(SEARCH, 'user', show),
    get(`${SEARCH}/live`, 'user', (visit) => {
      const { search } = searches.read(visit.user, visit.numberParam('id'));
      // A redirect makes the script load the whole page, with the result.
      if (search?.status === 'running') visit.livePart('search/progress', search, false);
      else visit.redirect(pathOf(visit));
    }),
    post(SEARCH, 'user', (visit) => {
      searches.start(visit.user, visit.numberParam('id'));
      visit.redirect(pathOf(visit));
    }),
    post(`${SEARCH}/cancel`, 'user', (visit) => {
      searches.cancel(visit.user, visit.numberParam('id'));
      visit.redirect(pathOf(visit));
    }),
  ];
}
