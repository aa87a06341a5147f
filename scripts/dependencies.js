import { existsSync, readFileSync } from 'node:fs';

/** The folders of the installed packages that Hakam needs to run, and not only to be built. */
export function listDependencies() {
  /** @type {Record<string, {dev?: boolean}>} */
  const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.keys(locked).filter((path) => path !== '' && !locked[path]?.dev && existsSync(path));
}
