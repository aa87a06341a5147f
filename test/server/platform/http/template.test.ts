import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { packagePath } from '../../../../judge/index.ts';
import { SharedParts } from '../../../../server/platform/http/shared-parts.ts';
import { Template } from '../../../../server/platform/http/template.ts';
import { temporaryFolder } from '../../../support/site.ts';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

it('gives a template exactly the names of each call, and escapes what it prints', () => {
  writeFileSync(join(folder, 'a.ejs'), '<p class="<%= word %>"><%= text %><%= locals.extra %>');
  const template = new Template(join(folder, 'a.ejs'));
  const render = (data: object) => template.render({ helpers: { word: 'helper' }, request: {}, data });
  expect(render({ text: `<'&">`, class: 'reserved' })).toBe('<p class="helper">&lt;&#39;&amp;&#34;&gt;');
  expect(render({ text: ['<'], word: 0, extra: 1 })).toBe('<p class="0">&lt;1');
  expect(() => render({})).toThrow(ReferenceError);
});

it('compiles every template of the site', () => {
  const views = readdirSync(packagePath('views'), { recursive: true, encoding: 'utf8' });
  const broken = views.filter((name) => {
    try {
      if (name.endsWith('.ejs'))
        new Template(packagePath('views', name)).render({ helpers: {}, request: {}, data: {} });
      return false;
    } catch (error) {
      return error instanceof SyntaxError;
    }
  });
  expect(broken).toEqual([]);
});

it('shares a part only among equal data', () => {
  const [parts, frozen] = [new SharedParts(), Object.freeze({ a: 1 })];
  const values = [1, '1', '1;', ['1'], [1], [[], 1], [[1]], { a: 1 }, { b: 1 }, frozen, null, undefined, ''];
  const textOf = (value: unknown, text: string) => parts.get('view', { value }, () => text);
  const numbers = values.map((_, index) => String(index));
  expect(values.map((value, index) => textOf(value, String(index)))).toEqual(numbers);
  expect(values.map((value) => textOf(value, 'again'))).toEqual(numbers);
  expect(() => textOf(new Map(), '')).toThrow(/plain data/);
});
