import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMisplacedGroup, ProblemError, readPackage, reportOf } from '../../../judge/index.ts';
import {
  ICPC_CHECKER,
  LEGACY,
  LEGACY_SCORING,
  polygon,
  TESTLIB_CHECKER,
  withoutNulls,
} from '../../support/foreign-packages.ts';
import { useFolder } from '../../support/judge.ts';
import { writeFiles } from '../../support/packages.ts';

const folder = useFolder();

const PACKAGES = {
  legacy: {
    ...LEGACY_SCORING,
    'problem.yaml': 'type: scoring\nvalidation: custom score\nlimits:\n  memory: 256\n',
    'output_validators/a/a.py': ICPC_CHECKER,
  },
  DOMjudge: {
    ...LEGACY,
    'domjudge-problem.ini': 'name = "A"\ntimelimit = 2\nspecial_run = run\n',
    '.timelimit': '2',
    'problem.sv.html': '<p><img src="a.png"></p>',
  },
  '2025-09': {
    ...LEGACY_SCORING,
    'problem.yaml':
      'problem_format_version: 2025-09\ntype: [scoring]\nname: { en: A }\ncredits: { authors: [B] }\nconstants: { n: 30 }\nlimits: { time_limit: 2 }\n',
    'statement/problem.en.md': '{{n}} ![a](melon.png) <b>x</b>[^1]',
    'data/secret/g1/test_group.yaml':
      'max_score: {{n}}\nscore_aggregation: sum\ninput_validator_args: { a: [x] }\n',
    'data/secret/g2/test_group.yaml':
      'max_score: 70\nrequire_pass: [sample, secret/g1]\noutput_validator_args: [float_tolerance, 1]\n',
    'input_validators/a.py': 'import b',
  },
  Polygon: {
    ...polygon({
      tests: ['sample="true" group="0"', 'group="1" points="30.0"', 'group="2" points="70"'],
      groups:
        '<group name="2" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group>',
      assets:
        '<checker><source path="files/check.cpp"/></checker><solutions><solution tag="main"><source path="files/check.cpp"/></solution></solutions>',
    }),
    ...TESTLIB_CHECKER,
  },
};

const WORDS = [
  '',
  '0',
  '-1',
  '0.0001',
  '1e999',
  '99999999999',
  'NaN',
  '__proto__',
  'constructor',
  'sample',
  'secret',
  '..',
  '../..',
  '[]',
  '{}',
  '[[a]]',
  '{ a: {} }',
  '"',
  '&',
  '*a',
  '%d',
  '%99d',
  '\0',
  'я',
  '\n',
  'null',
];

/** Most changes replace one word, which leaves a file readable enough to reach the code behind its parser. */
const change = fc.record({
  file: fc.nat(),
  place: fc.nat(),
  word: fc.constantFrom(...WORDS),
  kind: fc.nat(9),
});

function changed(original, changes) {
  const files = withoutNulls(original);
  const paths = Object.keys(files);
  const settings = paths.filter((path) => /\.(yaml|xml|json|ini|timelimit|md|html|tex)$/.test(path));
  for (const { file, place, word, kind } of changes) {
    const path = kind === 0 ? paths[file % paths.length] : settings[file % settings.length];
    const text = String(files[path]);
    const values = [...text.matchAll(kind < 4 ? /[\w.%/-]+/g : /(?<=: |="|>|= )[\w.%/-]+/g)];
    const { index, 0: old } = values[place % values.length] ?? { index: 0, 0: '' };
    if (kind === 0) files[path] = null;
    else if (kind === 1) files[path] = text.slice(0, index);
    else files[path] = text.slice(0, index) + word + text.slice(index + old.length);
  }
  return files;
}

async function faultsOf(directory: string): Promise<string[]> {
  const problem = await readPackage(directory);
  const { limits, groups = [] } = problem.rules;
  const names = problem.packagedTests.map(({ name }) => name);
  const texts = [problem.names, problem.statements, problem.editorials, problem.images].flatMap((each) =>
    Object.values(each),
  );
  const paths = [
    ...Object.values(problem.images),
    ...problem.packagedTests.map(({ inputPath }) => inputPath),
  ];
  reportOf(problem);
  return Object.entries({
    limits: Object.values(limits).every((limit) => Number.isInteger(limit) && limit >= 1 && limit <= 30_000),
    groups:
      groups.every(({ points }) => points >= 0 && points <= 1e6) && findMisplacedGroup(groups) === undefined,
    tests:
      new Set(names).size === names.length &&
      problem.packagedTests.every((each) => !each.group || groups.some(({ name }) => name === each.group)),
    texts: texts.every((text) => typeof text === 'string'),
    paths: paths.every((path) => path.startsWith(directory)),
  }).flatMap(([name, isSound]) => (isSound ? [] : [name]));
}

test.each(Object.entries(PACKAGES))(
  'a damaged %s package is read soundly, or refused with a cause',
  async (_, original) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const directory = writeFiles(folder, changed(original, changes));
        const outcome = await faultsOf(directory).catch((error) =>
          error instanceof ProblemError ? 'refused' : error.stack,
        );
        rmSync(dirname(directory), { recursive: true });
        expect([[], 'refused']).toContainEqual(outcome);
        outcomes.add(String(outcome));
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
    expect(outcomes.size).toBe(2);
  },
);
