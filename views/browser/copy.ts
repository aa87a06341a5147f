const DONE_MS = 1500;

/** Over plain HTTP, as in a classroom, there is no `navigator.clipboard`. */
function copy(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    // The editor would otherwise put its own selection there.
    event.stopPropagation();
  };
  document.addEventListener('copy', onCopy, true);
  try {
    return document.execCommand('copy');
  } finally {
    document.removeEventListener('copy', onCopy, true);
  }
}

/** For the buttons of views/platform/text-block.ejs, those that arrive later included. */
export function enableCopyButtons(): void {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy]');
    const [label, sample] = [button?.firstElementChild, button?.closest('figure')?.querySelector('samp')];
    if (!button || !label || !sample) return;
    // Safari copies only while something is selected, and if copying fails the keyboard can take over.
    getSelection()?.selectAllChildren(sample);
    if (!copy(sample.textContent)) return;
    getSelection()?.removeAllRanges();
    const idleText = (button.dataset.idle ??= label.textContent);
    label.textContent = button.dataset.done ?? '';
    setTimeout(() => (label.textContent = idleText), DONE_MS);
  });
}
