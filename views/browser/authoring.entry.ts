// The problem setter's pages work without this script too.
import { Editor } from './editor.ts';
import { previewAsTyped } from './text-preview.ts';

function attachEditor(textarea: HTMLTextAreaElement): void {
  const language = document.querySelector<HTMLSelectElement>('#language');
  const editor = new Editor(textarea, language?.value ?? 'javascript');
  language?.addEventListener('change', () => editor.setLanguage(language.value));
  editor.markErrorLine(Number(document.querySelector<HTMLElement>('[data-error-line]')?.dataset.errorLine));
  textarea.form?.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) textarea.form?.requestSubmit();
  });
}

function warnBeforeLosingEdits(form: HTMLFormElement): void {
  // A refused form holds edits from the start.
  let hasEdits = form.querySelector('#refusal') !== null;
  form.addEventListener('input', () => (hasEdits = true));
  form.addEventListener('submit', () => (hasEdits = false));
  document.querySelector('[data-keeps-typed-text]')?.addEventListener('click', () => (hasEdits = false));
  addEventListener('beforeunload', (event) => {
    if (hasEdits) event.preventDefault();
  });
}

for (const textarea of document.querySelectorAll<HTMLTextAreaElement>('[data-editor-phrases]'))
  attachEditor(textarea);
for (const form of document.querySelectorAll<HTMLFormElement>('[data-edits]')) warnBeforeLosingEdits(form);
for (const preview of document.querySelectorAll<HTMLElement>('[data-preview-of]')) previewAsTyped(preview);

for (const all of document.querySelectorAll<HTMLInputElement>('[data-check-all]')) {
  all.addEventListener('change', () => {
    for (const box of document.querySelectorAll<HTMLInputElement>('[name=checked]'))
      box.checked = all.checked;
  });
}

for (const form of document.querySelectorAll<HTMLFormElement>('[data-busy]')) {
  form.addEventListener('submit', () =>
    form.querySelector('[role=status]')?.replaceChildren(form.dataset.busy ?? ''),
  );
}
