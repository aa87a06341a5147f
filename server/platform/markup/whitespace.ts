import ejs from 'ejs';

function classOf(run: string): string {
  if (run === '\t') return 'tab';
  return run.startsWith(' ') ? 'spaces' : 'odd-space';
}

/** Returns HTML with the same text, in which styles can draw the characters that have no ink. */
export function markWhitespace(text: string): string {
  return ejs
    .escapeXML(text)
    .replace(/ +|[^\S\n]|\p{Cf}/gu, (run) => `<span class="${classOf(run)}">${run}</span>`);
}
