/** The work has no result, through no fault of the solution or the problem, and is to be done again. */
export class WorkLost extends Error {
  override readonly name = 'WorkLost';
}
