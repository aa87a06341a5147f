import type { CatalogService } from '../catalog/catalog-service.ts';
import { tagName } from '../catalog/tags.ts';
import type { ContestPages } from '../contests/contest-pages.ts';
import type { PageData } from '../http/pages.ts';
import type { Visit } from '../http/visit.ts';
import type { ReportService } from '../submissions/report-service.ts';

export type ProblemTab = 'statement' | 'editorial' | 'solutions' | 'golf';

interface Dependencies {
  catalog: CatalogService;
  reports: ReportService;
  contestPages: ContestPages;
}

export function problemPath(visit: Visit): string {
  return `/problems/${encodeURIComponent(visit.param('slug'))}`;
}

/** Shows a page under the heading and the tabs of the problem that the address names. */
export class ProblemPages {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  show(visit: Visit, tab: ProblemTab, view: string, data: Partial<PageData>): void {
    const { catalog, reports } = this.#use;
    const { translator, user } = visit;
    const problem = catalog.open(user, visit.param('slug'));
    const summary = catalog.summarize(problem, translator.language);
    const { manages, closedBy, contestSlug } = catalog.stance(user, problem);
    visit.page(view, {
      title: tab === 'statement' ? summary.name : `${translator.t(`tab.${tab}`)} · ${summary.name}`,
      section: 'problems',
      isWide: true,
      heading: {
        ...summary,
        tab,
        path: problemPath(visit),
        difficulty: problem.difficulty,
        tags: problem.keywords.map((keyword) => ({ keyword, name: tagName(keyword, translator) })),
        isGolf: problem.isGolf,
        state: problem.state,
        manages,
        closedBy,
        contest: contestSlug && this.#use.contestPages.strip(visit, contestSlug),
        hasEditorial: catalog.hasEditorial(problem),
        isSolved: reports.hasSolved(user, problem.id),
      },
      ...data,
    });
  }
}
