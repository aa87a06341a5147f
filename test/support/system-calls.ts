import { execFileSync } from 'node:child_process';

export const compiler = process.env.CC || 'cc';

const macros = execFileSync(compiler, ['-E', '-dM', '-include', 'sys/syscall.h', '-'], {
  input: '',
  encoding: 'utf8',
});
const values = new Map(
  Array.from(macros.matchAll(/#define (__NR\w+) (\w+)$/gm), ([, name, value]) => [name!, value!]),
);

/** This architecture's system calls, by name. */
export const SYS = Object.fromEntries(
  Array.from(values, ([name, value]) => [name, Number(values.get(value) ?? value)] as const)
    .filter(([name]) => name.startsWith('__NR_'))
    .map(([name, number]) => [name.slice('__NR_'.length), number]),
);

export const nameOfCall = (number: number) => Object.keys(SYS).find((name) => SYS[name] === number) ?? number;
