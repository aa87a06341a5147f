export const cpp = (text: string, more = {}) => ({ language: 'cpp', fileName: 'main.cpp', text, ...more });
export const python = (text: string, more = {}) => ({
  language: 'python',
  fileName: 'main.py',
  text,
  ...more,
});
