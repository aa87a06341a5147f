// The Italian format of CMS: `task.yaml`, `gen/GEN`, `input/input0.txt` and `output/output0.txt`.
import { z } from 'zod';
import {
  DEFAULT_LIMITS,
  MAX_TESTS,
  type PackagedTest,
  type ProblemPackage,
  type TestGroup,
} from '../problem/model.ts';
import type { PackageFolder } from '../problem/package-folder.ts';
import { ProblemError } from '../problem/problem-error.ts';
import { FULL_SCORE } from '../scoring.ts';
import { barePackage } from './bare-package.ts';
import { number, points, readSettings } from './icpc/settings.ts';
import { fitLimits, outputLimitFor } from './limits.ts';
import { Notes } from './notes.ts';
import { noteStreams, noteUnusedFiles, type Reading } from './reading.ts';
import { TextConverter } from './texts.ts';

const TASK = 'task.yaml';
const GEN = 'gen/GEN';
/** CMS calls these in ways of its own, or compiles them into each solution. */
const OWN_PROGRAM = /^((check|cor)\/(checker|correttore|manager)|sol\/(grader|stub))(\.\w+)?$/;

const seconds = number.pipe(z.number().min(0.001)).optional();
const mebibytes = number.pipe(z.int().positive()).optional();
/** Several keys have an older, Italian name too. */
const taskYaml = z.object({
  name: z.string().optional(),
  nome_breve: z.string().optional(),
  title: z.string().optional(),
  nome: z.string().optional(),
  primary_language: z
    .string()
    .regex(/^[a-z]{2,3}$/)
    .default('en')
    .catch('en'),
  time_limit: seconds,
  timeout: seconds,
  memory_limit: mebibytes,
  memlimit: mebibytes,
  n_input: number.pipe(z.int().nonnegative()).optional(),
  total_value: points.default(FULL_SCORE),
  infile: z.string().default(''),
  outfile: z.string().default(''),
  output_only: z.stringbool().default(false),
  score_type: z.string().optional(),
});

/** Each line is a test, unless it is blank or a comment. `#ST: N` starts a subtask, and `#COPY:` is a test too. */
function readGen({ folder }: Reading): { groups: TestGroup[]; groupOfTest: (string | undefined)[] } {
  const [groups, groupOfTest]: [TestGroup[], (string | undefined)[]] = [[], []];
  for (const line of folder.has(GEN) ? folder.text(GEN).split('\n') : []) {
    const [, stated] = /^\s*#\s*ST:(.*)/.exec(line) ?? [];
    if (/^\s*([^#\s]|#\s*COPY:)/.test(line)) groupOfTest.push(groups.at(-1)?.name);
    if (stated === undefined) continue;
    const { data } = points.safeParse(stated);
    if (data === undefined) throw new ProblemError('invalid-setting', GEN, line.trim().slice(0, 40));
    groups.push({ name: String(groups.length + 1), points: data, aggregation: 'min', requires: [] });
  }
  return { groups, groupOfTest };
}

function readTests(
  reading: Reading,
  task: z.infer<typeof taskYaml>,
): { groups: TestGroup[]; tests: PackagedTest[] } {
  const { folder } = reading;
  const { groups, groupOfTest } = readGen(reading);
  const count = folder.has(GEN)
    ? groupOfTest.length
    : (task.n_input ?? folder.under('input').filter((path) => /\/input\d+\.txt$/.test(path)).length);
  if (count === 0) throw new ProblemError('no-tests', folder.has(GEN) ? GEN : 'input/');
  if (count > MAX_TESTS) throw new ProblemError('too-many-tests', '', String(MAX_TESTS));
  if ((task.n_input ?? count) !== count)
    throw new ProblemError('invalid-setting', TASK, `n_input: ${task.n_input} ≠ ${count} (${GEN})`);
  const whole: TestGroup = { name: 'tests', points: task.total_value, aggregation: 'sum', requires: [] };
  const tests = Array.from({ length: count }, (_, index) => {
    const group = groups.length > 0 ? groupOfTest[index] : whole.name;
    if (group === undefined) throw new ProblemError('ungrouped-test', `input/input${index}.txt`);
    return {
      name: `secret/${group}/${String(index).padStart(3, '0')}`,
      isExample: false,
      inputPath: folder.take(`input/input${index}.txt`),
      answerPath: folder.take(`output/output${index}.txt`),
      group,
    };
  });
  return { groups: groups.length > 0 ? groups : [whole], tests };
}

function readStatement(reading: Reading, language: string): Pick<ProblemPackage, 'statements' | 'images'> {
  const { folder, notes } = reading;
  const candidates = ['md', 'pdf'].flatMap((kind) => [`statement/statement.${kind}`, `testo/testo.${kind}`]);
  const path = candidates.find((each) => folder.has(each));
  if (!path) return { statements: {}, images: {} };
  notes.add('statement', path);
  const [converter, place] = [new TextConverter(reading), { path, language }];
  const text = path.endsWith('.pdf') ? converter.pdf(place) : converter.markdown(folder.text(path), place);
  return { statements: { [language]: text }, images: converter.pictures.paths };
}

export function readCmsPackage(folder: PackageFolder, folderName: string): ProblemPackage {
  const reading = { folder, notes: new Notes() };
  const { notes } = reading;
  const task = readSettings(folder, TASK, taskYaml);
  const { groups, tests } = readTests(reading, task);
  for (const path of folder.paths) if (OWN_PROGRAM.test(path)) notes.add('omission', path);
  if (task.output_only) notes.add('omission', TASK, 'output_only');
  if (task.score_type) notes.add('omission', TASK, `score_type: ${task.score_type}`);
  noteStreams(reading, [task.infile, task.outfile]);

  const [time, memory] = [task.time_limit ?? task.timeout, task.memory_limit ?? task.memlimit];
  if (!time) notes.add('time-defaulted', String(DEFAULT_LIMITS.timeLimitMs));
  if (!memory) notes.add('memory-defaulted', String(DEFAULT_LIMITS.memoryLimitMib));
  const { limits, raisedFromMemoryMib } = fitLimits(notes, TASK, {
    timeLimitMs: time ? Math.round(time * 1000) : DEFAULT_LIMITS.timeLimitMs,
    memoryLimitMib: memory ?? DEFAULT_LIMITS.memoryLimitMib,
    outputLimitMib: outputLimitFor(tests),
  });
  const title = task.title ?? task.nome;
  const texts = readStatement(reading, task.primary_language);
  noteUnusedFiles(reading);
  return {
    ...barePackage(folder, task.name ?? task.nome_breve ?? folderName),
    ...texts,
    names: title ? { [task.primary_language]: title } : {},
    // CMS compares the words of each line, as this checker does.
    rules: { limits, comparison: { mode: 'testlib', standard: 'lcmp' }, groups, omissions: notes.omissions },
    raisedFromMemoryMib,
    packagedTests: tests,
    origin: { format: 'cms', notes: notes.all },
  };
}
