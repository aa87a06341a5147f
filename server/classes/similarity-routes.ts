import type { Route } from '../platform/index.ts';
import { type SimilarityParts, similarityRoutes } from '../submissions/index.ts';
import { assignmentPath } from './assignments/assignment.ts';
import type { Uses } from './wiring.ts';

type Dependencies = SimilarityParts & Uses<'assignmentLayout' | 'gradebooks'>;

export function assignmentSimilarityRoutes({
  assignmentLayout,
  gradebooks,
  ...parts
}: Dependencies): Route[] {
  return similarityRoutes(parts, '/assignments/:id/similarity', async (context) => {
    const { assignment, problems, rows } = await gradebooks.read(context.user, context.numberParam('id'));
    return {
      path: assignmentPath(assignment.id, 'similarity'),
      problems,
      entries: (problem) =>
        rows.flatMap(({ fullName, marks, leftAt }) => {
          const { counted, attempts } = marks[problems.indexOf(problem)]!;
          // Frozen work has no mark yet, and the report must say that it was left out.
          const sent =
            counted && counted.verdict !== 'CE' ? counted : attempts.findLast(({ isFrozen }) => isFrozen);
          return leftAt === null && sent ? { id: sent.id, createdAt: sent.createdAt, author: fullName } : [];
        }),
      show: (view, data) => assignmentLayout.show(context, 'similarity', view, data),
    };
  });
}
