/** The site cannot start, for a reason that whoever runs it can mend. The message says how. */
export class StartError extends Error {
  override readonly name = 'StartError';
}
