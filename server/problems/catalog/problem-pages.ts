import { can, currentContest, Facts, whyNot } from '../../access/index.ts';
import type { CatalogService } from './catalog-service.ts';
import { tagName } from './tags.ts';
import type { PageData } from '../../platform/http/pages.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';

export type ProblemTab = 'statement' | 'editorial' | 'solutions' | 'golf';

interface Dependencies {
  catalog: CatalogService;
  facts: Facts;
  /** What the heading shows of the contest that the viewer is solving the problem in. */
  contestStrip: (context: RequestContext, slug: string) => object;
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
    const { catalog, contestStrip } = this.#use;
    const { translator, user } = context;
    const problem = catalog.open(user, context.param('slug'));
    const summary = catalog.summarize(problem, translator.locale);
    const facts = this.#use.facts.problem(user, problem);
    const contest = currentContest(user, facts);
    const denial = whyNot(user, 'problem.solutions', facts);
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
        manages: can(user, 'problem.manage', facts),
        closedBy: denial === 'unsolved' ? undefined : denial,
        contest: contest && contestStrip(context, contest.slug),
        hasEditorial: catalog.hasEditorial(problem),
        isSolved: facts.hasSolved,
      },
      ...data,
    });
  }
}
