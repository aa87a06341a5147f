import { limitsFor } from '../../../judge/index.ts';
import { livePathOf } from '../../jobs/index.ts';
import { get, isLineByLine, post, type RequestContext, type Route, type User } from '../../platform/index.ts';
import type { Report } from '../report-service.ts';
import type { Uses } from '../wiring.ts';
import type { Search } from './search-service.ts';
import { timeChart } from './time-chart.ts';

const SEARCH = '/submissions/:id/search';

type Dependencies = Uses<'searches' | 'settings'>;

export function solverSearchRoutes({ searches, settings }: Dependencies): Route[] {
  const pathOf = (context: RequestContext): string => `/submissions/${context.numberParam('id')}/search`;

  function findingsOf(report: Report, search?: Search): object {
    if (!search?.result) return {};
    const { counterexample, timings, isOnlySlow } = search.result;
    const rules = searches.rulesOf(report);
    const { timeLimitMs } = limitsFor(rules, report.language);
    const isAboutTime = (counterexample?.run ?? report.outcome)?.verdict === 'TLE';
    return {
      found: isOnlySlow ? undefined : counterexample,
      fitsRunBox:
        counterexample?.input.isCut === false && counterexample.bytes <= settings.runInputLimitKib * 1024,
      chart: isAboutTime ? timeChart(timings, timeLimitMs) : undefined,
      timeLimitMs,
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
