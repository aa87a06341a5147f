export type Searching = object;
