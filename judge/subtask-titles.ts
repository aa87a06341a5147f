import { inEnglish, type Translate } from './describe.ts';

const EXAMPLES = /^(samples?|examples?)$/i;
const WHOLE = /^(all|main|secret|tests?)$/i;
const NUMBERED =
  /^(?:(?:sub(?:task)?|(?:test[-_]?)?(?:group|set)|batch|st|[gs])[-_ ]?)?(\d{1,4})(?:[-_ ](.+))?$/i;

/**
 * What solvers see for each subtask, by its name. A name is often just a folder's, such as `group1`. It keeps its own
 * number, which the statement may use, unless some subtask has none or two have the same.
 */
export function subtaskTitles(groups: { name: string }[], t: Translate = inEnglish): Map<string, string> {
  const names = groups.map(({ name }) => name).filter((name) => !EXAMPLES.test(name));
  const numbered = names.map((name) => NUMBERED.exec(name));
  const hasNumbers =
    new Set(numbered.flatMap((found) => (found ? Number(found[1]) : []))).size === names.length;
  const titles = new Map(groups.map(({ name }) => [name, t('subtask.examples')]));
  for (const [index, name] of names.entries()) {
    const [, number = index + 1, words] = hasNumbers ? numbered[index]! : [name, undefined, name];
    const title = t('subtask.numbered', { number: String(Number(number)) });
    if (names.length === 1 && WHOLE.test(name)) titles.set(name, t('subtask.whole'));
    else titles.set(name, words ? `${title}: ${words}` : title);
  }
  return titles;
}
