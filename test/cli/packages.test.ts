import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../judge/index.ts';
import {
  ICPC_CHECKER,
  LEGACY,
  polygon,
  PYTHON_SUM,
  SMALL_SUM,
  withoutNulls,
} from '../support/foreign-packages.ts';
import { SUM, useFolder } from '../support/judge.ts';
import { writeFiles } from '../support/packages.ts';
import { COMMAND_LIMIT } from '../support/site-process.ts';
import { zipOf } from '../support/zips.ts';

const folder = useFolder();
const [right, wrong, data] = ['right.js', 'wrong.js', 'data'].map((name) => join(folder, name));
writeFileSync(right, SUM.text);
writeFileSync(wrong, SMALL_SUM);
const CHECKED = {
  ...LEGACY,
  'problem.yaml': 'validation: custom',
  'output_validators/check.py': ICPC_CHECKER,
};

function hakam(args: string[], variables = {}) {
  const env = {
    PATH: process.env.PATH,
    HAKAM_WORKERS: '1',
    HAKAM_CACHE: join(folder, 'cache'),
    ...variables,
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
    ...COMMAND_LIMIT,
    env,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: args.includes('--json') && stdout && JSON.parse(stdout) };
}

test('judge and verify take a package, and say which time limit they use', () => {
  const directory = writeFiles(folder, CHECKED);
  const derived = expect.stringMatching(/Time limit derived.*: \d+000 /);
  expect(hakam(['judge', directory, right])).toMatchObject({ status: 0, stderr: derived });
  expect(hakam(['judge', directory, wrong])).toMatchObject({ status: 1, stderr: derived });
  expect(hakam(['problem', 'verify', directory])).toMatchObject({ status: 0, stderr: derived });
});

test('judge gives no verdict by rules that it cannot follow', () => {
  expect(hakam(['judge', writeFiles(folder, polygon({ judging: 'run-count="2"' })), right])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not supported: run-count'),
  });
});

test("import prints the report, and export writes the site's problem", () => {
  const [zip, out] = [join(folder, 'two-melons-7$linux.zip'), join(folder, 'out.zip')];
  writeFileSync(zip, zipOf(withoutNulls(polygon())));
  expect(hakam(['problem', 'import', zip, '--data', data, '--lang', 'ru']).stdout).toMatch(
    /^Пакет Polygon\nВзято\n.*Polygon ncmp.*two-melons/s,
  );
  expect(hakam(['problem', 'export', 'two-melons', out, '--data', data]).stdout).toMatch(
    /default validator is used: ncmp/,
  );
  expect(hakam(['problem', 'import', out, '--data', data, '--json']).json).toMatchObject({
    slug: 'two-melons',
    version: 1,
    report: { format: 'hakam' },
  });
});

test('export takes a bundled problem, and leaves nothing behind when it cannot write', () => {
  const place = join(folder, 'exports');
  mkdirSync(join(place, 'taken.zip'), { recursive: true });
  expect(hakam(['problem', 'export', 'a-plus-b', join(place, 'taken.zip')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot be written'),
  });
  expect(hakam(['problem', 'export', 'a-plus-b', join(place, 'a.zip'), '--json']).status).toBe(0);
  expect(readdirSync(place)).toEqual(['a.zip', 'taken.zip']);
  expect(hakam(['judge', join(place, 'a.zip'), right]).status).toBe(0);
});

describe('where Python is not installed', () => {
  const PATH = writeFiles(folder, { 'no-programs': '' });
  const canary = join(PATH, 'canary');
  const files = { ...CHECKED, 'output_validators/check.py': `open('${canary}', 'w')\n${ICPC_CHECKER}` };

  test('a package that needs it is a draft that says what to install, and nothing of it runs', () => {
    const directory = writeFiles(folder, files);
    const { json } = hakam(['problem', 'import', directory, '--data', data, '--json'], {
      HAKAM_TOOL_PATH: PATH,
    });
    expect(json.state).toBe('draft');
    expect(json.verification.findings[0]).toMatchObject({
      kind: 'needs-install',
      subject: 'output_validator (check.py)',
      detail: 'python3',
    });
    expect(hakam(['judge', directory, right], { HAKAM_TOOL_PATH: PATH })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('or rewrite it'),
    });
    expect(existsSync(canary)).toBe(false);
  });

  test('one that has only further solutions in Python is published', () => {
    const directory = writeFiles(folder, { ...LEGACY, 'submissions/accepted/a.py': PYTHON_SUM });
    expect(
      hakam(['problem', 'import', directory, '--data', data, '--slug', 'spare', '--json'], {
        HAKAM_TOOL_PATH: PATH,
      }).json,
    ).toMatchObject({
      state: 'published',
      verification: {
        findings: expect.arrayContaining([expect.objectContaining({ kind: 'untried-solution' })]),
      },
    });
  });
});
