import { Refusal } from './refusal.ts';

export const ROLES = ['user', 'teacher', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface User {
  id: number;
  username: string;
  role: Role;
}

export function isAdmin(user: User | undefined): boolean {
  return user?.role === 'admin';
}

/** An admin may do all that a teacher may. */
export function isTeacher(user: User | undefined): boolean {
  return user?.role === 'teacher' || isAdmin(user);
}

export function requireTeacher(user: User): void {
  if (!isTeacher(user)) throw new Refusal('forbidden', ['refusal.teachers-only']);
}

export function requireAdmin(user: User): void {
  if (!isAdmin(user)) throw new Refusal('forbidden', ['refusal.admins-only']);
}
