export type Release = () => void | Promise<void>;

/** Last opened, first closed. One that fails does not keep the others open. */
export async function releaseAll([first, ...later]: Release[]): Promise<void> {
  if (!first) return;
  await releaseAll(later).finally(first);
}
