import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { liftInlineStyles } from '../../../../server/platform/markup/inline-styles.ts';
import { inspectMarkup } from '../../../../server/platform/markup/inspect.ts';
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
    'a\\[i\\] and \\[1\\]',
    '\\[1\\]',
    '5 $ a day, or 30 $',
    '5 $ и 10 $',
    '|a|b|\n|-|-|\n|5$|10$|',
    '```\n$a$\n```',
    '    $$a$$',
  ])('has no formula in %j', (markdown) => expect(render(markdown)).not.toMatch(/<math|bad-formula/));

  it.each([
    '$$a$$',
    'so $$a$$ holds',
    'so\n$$\na\n+ b\n- c\n$$\nholds',
    'so \\[x^2\\] holds',
    '\\[\na\n+ b\n\\]',
    'so $$$$$$a$$$$$$',
    '> $$\n> a\n> $$',
    '- $$\n  a\n  $$',
  ])('has one displayed formula in %j', (markdown) =>
    expect(formulas(render(markdown))).toEqual([expect.stringContaining('display="block"')]),
  );

  it.each(['\\(a_i \\le b\\)', '$$$a_i \\le b$$$', '$ a_i \\le b $'])(
    'takes %j as it was pasted',
    (pasted) => {
      expect(render(`If ${pasted}, or ${pasted}.`)).toBe(render('If $a_i \\le b$, or $a_i \\le b$.'));
    },
  );

  it('has powers, indices and line breaks from HTML, with no attribute', () => {
    expect(render('10<sup>*9*</sup> a<SUB>i</SUB><br><sup id="x">1</sup>')).toBe(
      '<p>10<sup><em>9</em></sup> a<sub>i</sub><br>\n&lt;sup id=&quot;x&quot;&gt;1&lt;/sup&gt;</p>\n',
    );
  });

  it.each(['$|w| \\le 8$', '$a|b$', '\\(|w|\\)', '`a || b`'])('keeps %j in one cell of a table', (cell) => {
    const { html, faults } = renderer.render(`| ${cell} | b |\n| - | - |\n| ${cell} | 40 |`);
    const alone = render(cell).slice('<p>'.length, -'</p>\n'.length);
    const cells = Array.from(html.matchAll(/<t[dh]>(.*?)<\/t[dh]>/gs), ([, content]) => content);
    expect([cells, faults]).toEqual([[alone, 'b', alone, '40'], []]);
  });

  it('names what a reader would not see as it was meant', () => {
    const row = '| 1 | 2 |';
    const statements = {
      en: `![](a.png) ![](b.png) ![](https://example.org/c.png) $\\oops$ n \\le 5 <b>x</b>\n\n| a |\n| - |\n${row}`,
      ru: `![](b.png) \`\\le\`\n\n~~~\n| a |\n| - |\n| $|3|$ | 4 |\n~~~`,
    };
    const findings = inspectMarkup(renderer, { statements, editorials: {}, imageNames: ['a.png'] }, '/own/');
    expect(findings.map((finding) => Object.values(finding).join(' ')).toSorted()).toEqual([
      'error missing-picture b.png en, ru',
      'warning bad-formula $\\oops$ en',
      `warning lost-cells ${row} en`,
      'warning outside-picture https://example.org/c.png en',
      'warning raw-markup </b> en',
      'warning raw-markup \\le en',
    ]);
    expect(render(statements.ru)).toContain('| $|3|$ | 4 |');
  });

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
      '<sup>',
      '</sup>',
      '\\(',
      '\\)',
      '|',
      '\n|-|\n',
      ' style="x"',
      'a',
    );
    fc.assert(
      fc.property(noise, (markdown) => {
        expect(render(markdown)).not.toMatch(/<img| style="|\0/);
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
