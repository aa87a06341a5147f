import { isPortableName, type PackageFolder } from '../../problem/package-folder.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { Notes, type PackageFormat } from '../notes.ts';
import type { Reading } from '../reading.ts';
import { type HakamYaml, hakamYaml } from './hakam-yaml.ts';
import {
  parseSettings,
  type ProblemYaml,
  problemYaml,
  readSettings,
  type TestGroupYaml,
  testGroupYaml,
} from './settings.ts';

export const DOMJUDGE_INI = 'domjudge-problem.ini';
const GROUP_FILES = ['test_group.yaml', 'testdata.yaml'];
const LEGACY_FOLDERS = ['problem_statement', 'output_validators', 'input_format_validators'];

const JUDGED_FOLDERS = [
  'data',
  'submissions',
  'include',
  'graders',
  'input_validators',
  'input_format_validators',
  'output_validator',
  'output_validators',
];

function readIni(folder: PackageFolder): Map<string, string> {
  const text = folder.has(DOMJUDGE_INI) ? folder.text(DOMJUDGE_INI).replaceAll('\u00A0', ' ') : '';
  const entries = text.matchAll(/^[ \t]*([\w-]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|([^;\n]*))/gm);
  return new Map(
    Array.from(entries, ([, key, double, single, bare]) => [
      key!.toLowerCase(),
      (double ?? single ?? bare!).trim(),
    ]),
  );
}

/** The settings of a package in any version of the ICPC format, with DOMjudge's and Hakam's own. */
export class IcpcPackage implements Reading {
  readonly folder: PackageFolder;
  readonly notes = new Notes();
  readonly problem: ProblemYaml;
  readonly hakam: HakamYaml;
  readonly ini: Map<string, string>;
  /** Written for Hakam, so its defaults are Hakam's, and a mistake in it is refused. */
  readonly isOwn: boolean;
  readonly isLegacy: boolean;
  readonly #groupSettings = new Map<string, TestGroupYaml>();

  constructor(folder: PackageFolder) {
    this.folder = folder;
    this.isOwn = folder.has('hakam.yaml');
    if (this.isOwn && !folder.has('problem.yaml')) throw new ProblemError('missing-file', 'problem.yaml');
    if (!this.isOwn) this.#dropMisnamed();
    this.problem = readSettings(folder, 'problem.yaml', problemYaml);
    this.hakam = readSettings(folder, 'hakam.yaml', hakamYaml);
    this.ini = readIni(folder);
    const version = this.problem.problem_format_version;
    const hasAny = (names: string[]): boolean => names.some((name) => folder.under(name).length > 0);
    this.isLegacy = version
      ? version.startsWith('legacy')
      : !this.isOwn && (hasAny(LEGACY_FOLDERS) || !hasAny(['statement']));
  }

  get format(): PackageFormat {
    if (this.isOwn) return 'hakam';
    if (this.folder.has(DOMJUDGE_INI) || this.folder.has('.timelimit')) return 'domjudge';
    return this.isLegacy ? 'icpc-legacy' : 'icpc';
  }

  /** The legacy format says some of this under `validation`. */
  is(type: string): boolean {
    return this.problem.type.includes(type) || this.problem.validation.includes(type);
  }

  constant(reference: string): string | undefined {
    const [name = '', variant = 'value'] = reference.split('.');
    const given = new Map(Object.entries(this.problem.constants)).get(name);
    return new Map(Object.entries(typeof given === 'string' ? { value: given } : (given ?? {}))).get(variant);
  }

  withConstants(text: string): string {
    return text.replace(
      /\{\{(\w+(?:\.\w+)?)\}\}/g,
      (whole, reference: string) => this.constant(reference) ?? whole,
    );
  }

  /** The file that configures a folder or a test under `data/`, such as `secret/group1`. */
  settingsPath(name: string): string | undefined {
    const base = name === '' ? 'data' : `data/${name}`;
    return [...GROUP_FILES.map((file) => `${base}/${file}`), `${base}.yaml`].find((path) =>
      this.folder.has(path),
    );
  }

  settings(name: string): TestGroupYaml {
    const path = this.settingsPath(name);
    if (!path) return {};
    if (!this.#groupSettings.has(path))
      this.#groupSettings.set(
        path,
        parseSettings(path, this.withConstants(this.folder.text(path)), testGroupYaml),
      );
    return this.#groupSettings.get(path)!;
  }

  /** Each key from the nearest folder that sets it. */
  inherited(name: string): TestGroupYaml {
    const chain = ['', ...name.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'))];
    return Object.assign({}, ...chain.map((each) => this.settings(each)));
  }

  /** For something that bears on verdicts or scores, in the settings of a folder of tests. */
  omit(name: string, detail: string): void {
    this.notes.add('omission', this.settingsPath(name) ?? `data/${name}`, detail);
  }

  /** A picture with such a name is kept, since it bears on no verdict and its statement needs it. */
  #dropMisnamed(): void {
    const { folder, notes } = this;
    const misnamed = JUDGED_FOLDERS.flatMap((name) => folder.under(name)).filter(
      (path) => !path.split('/').every(isPortableName),
    );
    for (const path of misnamed) {
      const names = path.split('/');
      notes.add(
        'invalid-name',
        names.slice(0, names.findIndex((name) => !isPortableName(name)) + 1).join('/'),
      );
    }
    folder.drop(misnamed);
  }
}
