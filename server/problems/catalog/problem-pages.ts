import type { CatalogService } from './catalog-service.ts';
import { tagName } from './tags.ts';
import type { ContestPages } from '../../contests/contest-pages.ts';
import type { PageData } from '../../platform/http/pages.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { ReportService } from '../../submissions/report-service.ts';

export type ProblemTab = 'statement' | 'editorial' | 'solutions' | 'golf';

interface Dependencies {
  catalog: CatalogService;
  reports: ReportService;
  contestPages: ContestPages;
}

export function problemPath(context: RequestContext): string {
  return `/problems/${encodeURIComponent(context.param('slug'))}`;
}

/** Shows a page under the heading and the tabs of the problem that the address names. */
export class ProblemPages {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  show(context: RequestContext, tab: ProblemTab, view: string, data: Partial<PageData>): void {
    const { catalog, reports } = this.#use;
    const { translator, user } = context;
    const problem = catalog.open(user, context.param('slug'));
    const summary = catalog.summarize(problem, translator.locale);
    const { manages, closedBy, contestSlug } = catalog.stance(user, problem);
    context.page(view, {
      title: tab === 'statement' ? summary.name : `${translator.t(`tab.${tab}`)} · ${summary.name}`,
      section: 'problems',
      isWide: true,
      heading: {
        ...summary,
        tab,
        path: problemPath(context),
        difficulty: problem.difficulty,
        tags: problem.keywords.map((keyword) => ({ keyword, name: tagName(keyword, translator) })),
        isGolf: problem.isGolf,
        state: problem.state,
        manages,
        closedBy,
        contest: contestSlug && this.#use.contestPages.strip(context, contestSlug),
        hasEditorial: catalog.hasEditorial(problem),
        isSolved: reports.hasSolved(user, problem.id),
      },
      ...data,
    });
  }
}
