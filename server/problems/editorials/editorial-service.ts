import { can } from '../../access/index.ts';
import { Refusal, type Translator, type User } from '../../platform/index.ts';
import type { RenderedText } from '../catalog/catalog-service.ts';
import type { Problem } from '../catalog/problem.ts';
import type { Uses } from '../wiring.ts';

/** An editorial's prose opens to whoever asks for it, and its code only to those who have solved the problem. */
export class EditorialService {
  constructor(private readonly use: Uses<'catalog' | 'facts' | 'reveals'>) {}

  /** Nothing while it is closed to this viewer. */
  read(viewer: User | undefined, slug: string, { locale, t }: Translator): RenderedText | undefined {
    const problem = this.#open(viewer, slug);
    const facts = this.use.facts.problem(viewer, problem);
    if (!can(viewer, 'problem.editorial', facts)) return undefined;

    const codePlaceholder = can(viewer, 'problem.solutions', facts) ? undefined : t('editorial.code-closed');
    return this.use.catalog.render(problem, 'editorial', locale, codePlaceholder);
  }

  reveal(user: User, slug: string): void {
    this.use.reveals.add(user.id, this.#open(user, slug).id);
  }

  #open(viewer: User | undefined, slug: string): Problem {
    const problem = this.use.catalog.open(viewer, slug);
    if (!this.use.catalog.hasEditorial(problem)) throw new Refusal('not-found', ['editorial.none']);
    return problem;
  }
}
