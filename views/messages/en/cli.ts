/** What a student at a terminal is told about unusable input. */
export const cli = {
  'cli.unknown-problem':
    'There is no problem, folder or zip named "{name}". The bundled problems are {bundled}.',
  'cli.skipped': 'Skipped, as they are not tests: {files}',
  'cli.unpaired': 'Skipped, as their other half is missing: {files}',
  'cli.unknown-language': '{file}: unknown language. The file name must end in one of: {list}.',
  'cli.language-not-installed': '{name} cannot be used on this machine. It needs: {obstacle}',
  'cli.unreadable-source': '{file}: the file cannot be read ({cause}).',
  'cli.unwritable-file': '{file}: the file cannot be written ({cause}).',
  'cli.source-too-large': '{file}: the source is larger than the limit of {limit} KiB.',
  'cli.not-text': '{file}: the file is not text. Save it as UTF-8.',
  'cli.empty-source': '{file}: the file is empty.',
  'cli.unknown-symbol': 'This problem has no symbol "{symbol}" to replace. Its symbols: {offered}.',
  'cli.not-one-character': 'Give exactly one character for "{symbol}", as in --symbol "{symbol}=#".',
} as const;
