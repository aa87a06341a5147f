import { SOURCE_LANGUAGES, type SourceLanguage } from '../../../judge/index.ts';
import { can } from '../../access/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';
import type { BoardKey, GolfEntry } from './golf-store.ts';

const PAGE_SIZE = 25;

export interface BoardRow extends GolfEntry {
  rank: number;
  username: string;
  isOwn: boolean;
  maySeeSource: boolean;
}

export interface Board {
  rows: BoardRow[];
  hasMore: boolean;
  recordBytes?: number;
  /** Present once the viewer is on this board. The first step is their best. */
  progress?: { rank: number; page: number; steps: GolfEntry[] };
}

/** The lengths to beat in one language. */
export interface GolfTarget {
  language: SourceLanguage;
  recordBytes?: number;
  ownBytes?: number;
}

export class GolfService {
  constructor(private readonly use: Uses<'catalog' | 'facts' | 'golfBests'>) {}

  board(viewer: User | undefined, slug: string, language: SourceLanguage, page: number): Board {
    const { golfBests, facts } = this.use;
    const problem = this.#open(viewer, slug);
    const board = { problemId: problem.id, language };
    const offset = (page - 1) * PAGE_SIZE;
    const entries = golfBests.entries(board, offset, PAGE_SIZE + 1);
    if (page > 1 && entries.length === 0) throw new Refusal('not-found', ['refusal.no-page']);
    const problemFacts = facts.problem(viewer, problem);
    return {
      rows: entries.slice(0, PAGE_SIZE).map(({ userId, ...entry }, index) => ({
        ...entry,
        rank: offset + index + 1,
        // Grants nothing: it marks the viewer's row.
        isOwn: userId === viewer?.id,
        maySeeSource:
          viewer !== undefined &&
          can(viewer, 'submission.source', facts.submission(viewer, entry.submissionId, problemFacts)),
      })),
      hasMore: entries.length > PAGE_SIZE,
      recordBytes: golfBests.bestBytes(board),
      progress: viewer && this.#progress(board, viewer),
    };
  }

  targets(viewer: User | undefined, slug: string): GolfTarget[] {
    const { golfBests } = this.use;
    const problemId = this.#open(viewer, slug).id;
    return SOURCE_LANGUAGES.map((language) => ({
      language,
      recordBytes: golfBests.bestBytes({ problemId, language }),
      ownBytes: viewer && golfBests.bestBytes({ problemId, language }, viewer.id),
    }));
  }

  #open(viewer: User | undefined, slug: string): Problem {
    const problem = this.use.catalog.open(viewer, slug);
    if (!problem.isGolf) throw new Refusal('not-found', ['golf.not-golf']);
    return problem;
  }

  #progress(board: BoardKey, viewer: User): Board['progress'] {
    const steps = this.use.golfBests.improvements(board, viewer.id);
    if (!steps[0]) return undefined;
    const rank = this.use.golfBests.rank(board, steps[0]);
    return { rank, page: Math.ceil(rank / PAGE_SIZE), steps };
  }
}
