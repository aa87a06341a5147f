export const contests = {} as const;
