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
  return similarityRoutes(parts, '/assignments/:id/similarity', (context) => {
    const { assignment, problems, rows } = gradebooks.read(context.user, context.numberParam('id'));
    return {
      path: assignmentPath(assignment.id, 'similarity'),
      problems,
      entries: (problem) =>
        rows.flatMap(({ fullName, marks, leftAt }) => {
          const { counted } = marks[problems.indexOf(problem)]!;
          return leftAt === null && counted && counted.verdict !== 'CE'
            ? { id: counted.id, createdAt: counted.createdAt, author: fullName }
            : [];
        }),
      show: (view, data) => assignmentLayout.show(context, 'similarity', view, data),
    };
  });
}
