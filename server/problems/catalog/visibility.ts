import { isAdmin, isTeacher, type User } from '../../platform/user.ts';
import type { Problem } from './problem.ts';

/** Whether the viewer may edit the problem, and see all that it and its submissions hold. */
export function mayManage({ ownerId }: Pick<Problem, 'ownerId'>, viewer: User | undefined): boolean {
  return isAdmin(viewer) || (isTeacher(viewer) && viewer?.id === ownerId);
}

/** Whether the viewer may open the problem in their own right. `ProblemAccess` adds contests and assignments. */
export function mayRead(
  problem: Pick<Problem, 'isDeleted' | 'isPublic' | 'ownerId'>,
  viewer: User | undefined,
): boolean {
  return problem.isPublic || (mayManage(problem, viewer) && !problem.isDeleted);
}

/** For a query of the problems that a teacher manages. An admin's is null, for all of them. */
export function ownerFilter(teacher: User): number | null {
  return isAdmin(teacher) ? null : teacher.id;
}
