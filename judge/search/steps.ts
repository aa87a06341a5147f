export const SEARCH_STEPS = {};
