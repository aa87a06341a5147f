import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { liftInlineStyles } from '../../../../server/platform/markup/inline-styles.ts';
import { MarkdownRenderer } from '../../../../server/platform/markup/markdown.ts';

const renderer = new MarkdownRenderer();
const render = (markdown: string) => renderer.render(markdown).html;
const formulas = (html: string) => html.match(/<math.*?<\/math>/gs) ?? [];

describe('a statement', () => {
  it('has three formulas and untouched code', () => {
    const html = render('$a*b*c$, $x_1 + y_1$, $n$ta, and `${x}`');
    expect(formulas(html)).toHaveLength(3);
    expect(html).toContain('</math>ta, and <code>${x}</code>');
    expect(html).not.toContain('<em>');
  });

  it.each([
    'It costs $5 or $10.',
    '$5,$10',
    '5 $ and 10 $',
    '\\$a\\$',
    '$5, or `${x}`',
    '$$',
    '```\n$a$\n```',
    '    $$a$$',
  ])('has no formula in %j', (markdown) => expect(render(markdown)).not.toMatch(/<math|bad-formula/));

  it.each([
    '$$a$$',
    'so $$a$$ holds',
    'so\n$$\na\n+ b\n- c\n$$\nholds',
    '> $$\n> a\n> $$',
    '- $$\n  a\n  $$',
  ])('has one displayed formula in %j', (markdown) =>
    expect(formulas(render(markdown))).toEqual([expect.stringContaining('display="block"')]),
  );

  it('keeps the text that follows a displayed formula', () => {
    expect(render('$$a$$ and $$b$$ too')).toMatch(/<\/span> and <span.*<\/span> too/);
  });

  it.each(['\\frac{<b>', '\\href{javascript:x}{<b>}', '\\def\\a{\\a}\\a<b>'])(
    'shows the bad formula %j as text',
    (tex) => {
      expect(render(`$${tex}$`)).toMatch(/^<p><code class="bad-formula">[^<]*&lt;b&gt;[^<]*<\/code><\/p>/);
    },
  );

  it('lets no HTML and no script link through', () => {
    const html = render(
      '<script>x</script> [a](javascript:x) $\\text{<img src=x>}$\n\n```js\n"</pre><img>"\n```',
    );
    expect(html).not.toMatch(/<script|<img|href=/);
  });

  it('moves the styles of formulas and tables into rules, and leaves text alone', () => {
    const { html, css } = renderer.render('$\\boxed{x}$ ` style="a"`\n\n| a |\n| -: |\n| 1 |');
    expect(html).not.toMatch(/ style="/);
    expect(html).toContain('style=&quot;a&quot;');
    expect(css).toMatch(/border:1px solid.*text-align:right/);
  });

  it.each(['a:b}body{c:d', 'a:</style>', 'background:url(x)'])('drops the style %j', (style) => {
    expect(liftInlineStyles(`<mi style="${style}">`)).toEqual({ html: '<mi>', css: '' });
  });
});

describe('the math rule', () => {
  const settings = { seed: 20_261_225, numRuns: 300 };
  const joined = (separator: string, ...pieces: string[]) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((list) => list.join(separator));
  const tex = joined(' ', 'a*b*c', 'x_1', '{y}_{2}', '\\$', '[i](j)', '<', '\\{', '10^9', '\\text{oʻn}');

  it('renders each formula as it would alone, whatever surrounds it', () => {
    const piece = fc.tuple(tex, fc.constantFrom('ta ', ', ', ' *so* ', '-й ', ' `$q$` ', '\n', ' \\$ '));
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 6 }), (pieces) => {
        const together = formulas(render(pieces.map(([formula, after]) => `$${formula}$${after}`).join('')));
        expect(together).toHaveLength(pieces.length);
        expect(together).toEqual(pieces.flatMap(([formula]) => formulas(render(`$${formula}$`))));
      }),
      settings,
    );
  });

  it('never touches a code span', () => {
    fc.assert(
      fc.property(
        joined('', '$', '$$', 'a', ' b'),
        joined('', '$', '${x}', '$$', '\\', '_'),
        (before, code) => {
          expect(render(`x${before}\`${code}\`$`)).toContain(`<code>${code}</code>`);
        },
      ),
      settings,
    );
  });

  it('makes no element or style out of any text', () => {
    const noise = joined(
      '',
      '$',
      '$$',
      '\\',
      '`',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '{',
      '}',
      '\\text{',
      '<img>',
      ' style="x"',
      'a',
    );
    fc.assert(
      fc.property(noise, (markdown) => {
        expect(render(markdown)).not.toMatch(/<img| style="/);
      }),
      settings,
    );
  });
});

describe('a text whose code is closed', () => {
  const closed = (markdown: string) => renderer.render(markdown, '/own/', '<later>').html;
  const program = "console.log(require('fs').readFileSync(0).length); // secret";

  it.each([
    `\`\`\`js\n${program}\n\`\`\``,
    `~~~\n${program}\n~~~`,
    `    ${program}`,
    `1. Step\n\n   > \`\`\`\n   > ${program}\n   > \`\`\``,
    `All of it is \`${program}\`.`,
    `| a |\n| - |\n| **\`${program}\`** |`,
  ])('has a placeholder for %j, and the open text is unharmed', (markdown) => {
    expect(closed(markdown)).not.toContain('secret');
    expect(closed(markdown)).toContain('&lt;later&gt;');
    expect(renderer.render(markdown, '/own/').html).toContain('secret');
  });

  it('keeps the names and expressions in its sentences', () => {
    expect(closed('Use `for (const letter of word)`.')).toContain('<code>for (const letter of word)</code>');
  });
});

it('knows which of its own files a text shows', () => {
  const text =
    '![](<a b.png>) [all](doc/all.pdf) ![](/own/c.svg) [big](/own/d.png) ![](/other/e.png) `![](f.png)`';
  expect(renderer.render(text, '/own/').ownFiles).toEqual(['a b.png', 'all.pdf', 'c.svg', 'd.png']);
});
