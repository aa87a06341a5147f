import type { Route } from '../platform/http/route.ts';
import { similarityRoutes, type SimilarityParts } from '../submissions/similarity/routes.ts';
import type { AssignmentLayout } from './assignments/assignment-layout.ts';
import { assignmentPath } from './assignments/assignment.ts';
import type { GradebookService } from './gradebook/gradebook-service.ts';

interface Dependencies extends SimilarityParts {
  assignmentLayout: AssignmentLayout;
  gradebooks: GradebookService;
}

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
        rows.flatMap(({ fullName, marks }) => {
          const { counted } = marks[problems.indexOf(problem)]!;
          return counted && counted.verdict !== 'CE'
            ? { id: counted.id, createdAt: counted.createdAt, author: fullName }
            : [];
        }),
      show: (view, data) => assignmentLayout.show(context, 'similarity', view, data),
    };
  });
}
