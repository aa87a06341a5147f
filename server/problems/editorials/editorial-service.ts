import type { User } from '../../platform/user.ts';
import type { CatalogService, RenderedText } from '../catalog/catalog-service.ts';
import type { Problem } from '../catalog/problem.ts';
import type { Locale } from '../../platform/i18n/index.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { ReportService } from '../../submissions/report-service.ts';
import type { RevealStore } from './reveal-store.ts';

interface Dependencies {
  catalog: CatalogService;
  reports: ReportService;
  reveals: RevealStore;
}

/** An editorial opens to whoever has solved its problem, or has asked for it, unless it is set as work. */
export class EditorialService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** Nothing while it is closed to this viewer. */
  read(viewer: User | undefined, slug: string, locale: Locale): RenderedText | undefined {
    const { catalog, reports, reveals } = this.#use;
    const problem = this.#open(viewer, slug);
    const { manages, closedBy } = catalog.stance(viewer, problem);
    if (!viewer || closedBy) return undefined;
    const isOpen = manages || reports.hasSolved(viewer, problem.id) || reveals.has(viewer.id, problem.id);
    return isOpen ? catalog.render(problem, 'editorial', locale) : undefined;
  }

  reveal(user: User, slug: string): void {
    this.#use.reveals.add(user.id, this.#open(user, slug).id);
  }

  #open(viewer: User | undefined, slug: string): Problem {
    const problem = this.#use.catalog.open(viewer, slug);
    if (!this.#use.catalog.hasEditorial(problem)) throw new Refusal('not-found', ['editorial.none']);
    return problem;
  }
}
