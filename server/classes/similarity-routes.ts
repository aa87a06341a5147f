import type { Route } from '../http/route.ts';
import { similarityRoutes, type SimilarityParts } from '../similarity/routes.ts';
import type { AssignmentDesk } from './assignments/assignment-desk.ts';
import { assignmentPath } from './assignments/assignment.ts';
import type { GradebookService } from './gradebook/gradebook-service.ts';

interface Dependencies extends SimilarityParts {
  assignmentDesk: AssignmentDesk;
  gradebooks: GradebookService;
}

export function assignmentSimilarityRoutes({
  assignmentDesk,
  gradebooks,
  similarity,
}: Dependencies): Route[] {
  return similarityRoutes({ similarity }, '/assignments/:id/similarity', (visit) => {
    const { assignment, problems, rows } = gradebooks.read(visit.user, visit.numberParam('id'));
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
      show: (view, data) => assignmentDesk.show(visit, 'similarity', view, data),
    };
  });
}
