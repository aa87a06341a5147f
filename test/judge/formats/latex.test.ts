import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latexToMarkdown } from '../../../judge/formats/latex/convert.ts';
import { writeBlocks } from '../../../judge/formats/latex/markdown.ts';
import { MarkdownRenderer } from '../../../server/platform/markup/markdown.ts';

const tex = String.raw;
const renderer = new MarkdownRenderer();
const htmlOf = (markdown: string) => renderer.renderAfresh(markdown, '/images/').html;

function convert(source: string) {
  const complaints: string[] = [];
  const { markdown, title } = latexToMarkdown(source, {
    complain: (markup) => complaints.push(markup),
    heading: (part) => `The ${part}`,
    picture: (name) => `![](${name})`,
    include: (name) => ({ words: tex`\newcommand{\limit}{10^5}`, loop: tex`x\input{loop}` })[name],
  });
  return { markdown, title, complaints };
}

test.each([
  ['One\nline. % no\nmore\n\nNext 100\\%. % no\n\nLast', 'One line. more\n\nNext 100%.\n\nLast'],
  ["``a'' <<b>>~--- c--d\\ldots", '“a” «b»\u00A0— c–d…'],
  [tex`\"o \'{e} \v c \aa ka \& \_`, 'ö é č åka & \\_'],
  [tex`\textbf{a }b {\it c} \t{--x_1} \verb|%$| \sout{d}`, '**a** b *c* `--x_1` `%$` ~~d~~'],
  [tex`$ a \times b $ \(c\) $\t{x}\text{ if $y$}$`, tex`$a \times b$ $c$ $\texttt{x}\text{ if \(y\)}$`],
  ['a \\[ x\n\n- y \\] b', 'a\n\n$$x - y$$\n\nb'],
  [tex`\begin{align}a &= b \label{x}\\ c\end{align}`, tex`$$\begin{align*}a &= b \\ c\end{align*}$$`],
  [tex`\section*{In}\subsection{Sub}\begin{Output}x\end{Output}`, '## In\n\n### Sub\n\n## The output\n\nx'],
  [
    tex`\begin{enumerate}\item a \begin{itemize}\item[K] b\end{itemize}\item c\end{enumerate}`,
    '1. a\n\n   - **K** b\n2. c',
  ],
  [
    tex`\begin{tabular}{|c|c|}\hline\multicolumn{2}{c}{\bf T} \\[2pt] \cline{1-2} $|s|$ & a\&b \\ \hline\end{tabular}`,
    '| **T** |  |\n| --- | --- |\n| $\\|s\\|$ | a&b |',
  ],
  [
    '\\begin{lstlisting}[language=C]\nif (a % 2) {\n  ```\n\\end{lstlisting}',
    '````\nif (a % 2) {\n  ```\n````',
  ],
  [
    tex`\begin{figure}[h]\centering\includegraphics[width=3cm]{a_1.png}\caption{Cap}\end{figure}`,
    '![](a_1.png)\n\n*Cap*',
  ],
  [tex`\begin{wrapfigure}{r}{3cm}x\end{wrapfigure}\epigraph{Hi}{Me}`, 'x\n\n> Hi\n>\n> *Me*'],
  [
    tex`\href{http://a.b/(c)%20}{\emph{x}} \url{http://a.b/c_d}`,
    '[*x*](http://a.b/%28c%29%20) [http://a.b/c\\_d](http://a.b/c_d)',
  ],
  [tex`a\footnote{note} b\\ 1. c`, 'a\\[1\\] b\\\n1\\. c\n\n\\[1\\] note'],
  [tex`\input{words}\def\pair#1#2{(#1, #2)}$n \le \limit$, \pair{x}y`, tex`$n \le 10^5$, (x, y)`],
  [
    tex`Fig.~\ref{b}, \autoref{t}\begin{figure}\caption{A}\end{figure}\begin{table}\caption{T\label{t}}\end{table}\begin{figure}\caption{B}\label{b}\end{figure}`,
    'Fig.\u00A02, The table\u00A01\n\n*The figure\u00A01. A*\n\n*The table\u00A01. T*\n\n*The figure\u00A02. B*',
  ],
  [
    tex`\begin{equation}a\label{e}\end{equation}By \eqref{e}`,
    '$$\\begin{equation*}a\\tag{1}\\end{equation*}$$\n\nBy (1)',
  ],
  [tex`\begin{enumerate}\item a\item\label{i} b\end{enumerate}Rule \ref{i}`, '1. a\n2. b\n\nRule 2'],
  [tex`\InputFile a \Scoring b \Notes`, '## The input\n\na\n\n## The scoring\n\nb\n\n## The notes'],
  [tex`\noindent\vspace*{1cm}{\Large a} \textcolor{red}{b}`, 'a b'],
])('%j becomes %j', (source, markdown) => {
  expect(convert(source)).toMatchObject({ markdown, complaints: [] });
  expect(htmlOf(markdown)).not.toContain('bad-formula');
});

test('the name is taken out of the text', () => {
  expect(convert(tex`\problemname{R\"ok \& \emph{Co}}Text`)).toMatchObject({
    title: 'Rök & Co',
    markdown: 'Text',
  });
});

test.each([
  [tex`a \mystery{b}`, 'a b', tex`\mystery`],
  [tex`a\begin{tikzpicture}\draw (0,0);\end{tikzpicture}`, 'a', tex`\begin{tikzpicture}`],
  [tex`$\mystery$`, tex`$\mystery$`, tex`$\mystery$`],
  [tex`\ref{absent}`, '??', tex`\ref{absent}`],
  [tex`\input{absent}a`, 'a', tex`\input{absent}`],
  [tex`\input{loop}`, 'x'.repeat(20), tex`\input{loop}`],
  [tex`\def\a{\a\a}\a b`, 'b', tex`\a`],
  ['{a', '{a', '{a'],
])('%j gives %j, and %j is listed', (source, markdown, complaint) => {
  const { complaints, ...converted } = convert(source);
  expect([converted.markdown, [...new Set(complaints)]]).toEqual([markdown, [complaint]]);
});

test('nesting too deep to parse is shown as it is', () => {
  expect(convert(`${'{'.repeat(20_000)}a${'}'.repeat(20_000)}`).markdown).toMatch(/^```\n\{/);
});

test('whatever a text holds, the site shows just that text, in its style', () => {
  const style = fc.record({
    bold: fc.boolean(),
    italic: fc.boolean(),
    struck: fc.boolean(),
    code: fc.boolean(),
  });
  const characters = fc.string({
    unit: fc.constantFrom(...'aя1 .*_^`$<>[]()!#-+=|~\\&;:'.split('')),
    maxLength: 5,
  });
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.record({ kind: fc.constant('text'), text: characters, style }) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        { kind: 'math', text: 'z', style: {} },
        { kind: 'line-break' },
        { kind: 'paragraph' },
      ),
    },
  );
  const shown = (html: string) =>
    html
      .replace(/<[^>]*>|\s|\u2060/g, '')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&amp;', '&');
  const written = (pieces) => pieces.map(({ text = '' }) => text.replaceAll(' ', '')).join('');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const html = htmlOf(writeBlocks(pieces));
      expect(shown(html)).toBe(written(pieces));
      expect(shown(html.match(/<strong>.*?<\/strong>/g)?.join('') ?? '')).toBe(
        written(pieces.filter((each) => each.style?.bold)),
      );
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) },
  );
});

test('any jumble of LaTeX gives Markdown that runs no script', () => {
  const parts = tex`{ } $ $$ \[ \] & \\ % [ ] * # \item \textbf \verb| \url{ \href{javascript:1}{ \footnote \multicolumn \"
    \def\x#1{#1#1} \x \newcommand \input{loop} \begin{itemize} \end{itemize} \begin{tabular} \end{tabular} \section
    \begin{verbatim} \end{verbatim} \begin{align} \end{align} \begin \illustration \literalblock{9} <script> \ a 9`;
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...parts.split(/\s+/), ' ', '\n\n'), maxLength: 25, size: 'max' }),
      (source) => {
        expect(htmlOf(convert(source).markdown)).not.toMatch(/<script|href="javascript/);
      },
    ),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
});
