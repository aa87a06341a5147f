export const ROSTER_LIMITS = { students: 200, kib: 128, fileMib: 4, columns: 1000 };
