/** A job that workers have rejected this often may be one that none of them can do. */
export const MAX_REJECTIONS = 2;

/** The work has no result, through no fault of the solution, and is to be done again. */
export class WorkLost extends Error {
  override readonly name = 'WorkLost';
  /** A worker's reason for rejecting it. There is none when it just vanished. */
  readonly refusal: string | undefined;

  constructor(refusal?: string) {
    super(refusal);
    this.refusal = refusal;
  }
}
