import { closeSync, readdirSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CompilerCache } from '../../../judge/languages/gcc/cache.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { SUM, useJudge } from '../../support/judge.ts';

const fixture = useJudge(1);

test('a long compile holds up no test, even with one worker', async () => {
  await fixture.judge.checkLanguage('c');
  // Each macro doubles the work of the last, so it runs until it is stopped.
  const doubling = Array.from({ length: 40 }, (_, level) => `#define M${level + 1} M${level} M${level}`);
  const abort = new AbortController();
  const text = ['#define M0', ...doubling, 'M40 int main() {}'].join('\n');
  const compiling = fixture.judge
    .checkSyntax({ language: 'c', text }, { signal: abort.signal })
    .catch(() => 'stopped');
  await sleep(50);
  expect((await Promise.race([fixture.run(SUM, '1 2', '3'), compiling])).verdict).toBe('AC');
  abort.abort();
  expect(await compiling).toBe('stopped');
});

test('the cache drops what was used longest ago', async () => {
  const folder = `${fixture.files.directory}/bounded`;
  const cache = new CompilerCache(folder, 25);
  const file = new ForkSandbox().scratchFile();
  writeSync(file.fd, '0123456789');
  const has = (key: string) => {
    const fd = cache.open(key);
    return fd !== undefined && (closeSync(fd), true);
  };
  for (const step of [
    () => cache.keep('a', file),
    () => cache.keep('b', file),
    () => has('a'),
    () => cache.keep('c', file),
  ]) {
    step();
    await sleep(15);
  }
  file.close();
  expect([['a', 'b', 'c'].filter(has), readdirSync(folder).length]).toEqual([['a', 'c'], 2]);
});

test('what could not be made and kept is not tried again at once, unless it was interrupted', async () => {
  const cache = new CompilerCache(`${fixture.files.directory}/claimed`);
  const tries: string[] = [];
  await cache
    .ifUnclaimed('a', () => Promise.reject(new Error('stopped')))
    .catch(() => tries.push('interrupted'));
  for (const name of ['in vain', 'too soon']) await cache.ifUnclaimed('a', async () => tries.push(name));
  expect(tries).toEqual(['interrupted', 'in vain']);
});
