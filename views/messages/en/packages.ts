export const packages = {
  'label.cpp': 'C++',
  'label.c': 'C',
  'label.python': 'Python',
  'expect.rejected': 'Anything but accepted',
  'mode.kattis': 'Kattis default validator',
  'mode.testlib': 'Polygon standard checker',
  'setting.flags': 'Validator flags',
  'setting.flags.hint': 'Only for the Kattis validator, such as case_sensitive float_tolerance 1e-6.',
  'setting.flags.unknown':
    'The flags are case_sensitive and space_change_sensitive, and with a number float_tolerance, float_absolute_tolerance and float_relative_tolerance.',
  'setting.flags.own': 'These tests keep flags of their own: {list}',
  'setting.standard': 'Standard checker',
  'setting.standard.hint': 'Only for a Polygon checker.',
  'setting.standard.needed': 'Choose one of the standard checkers.',
  'setting.omissions': 'Not supported',
  'setting.omissions.lead':
    'The package asks for the following, which bears on verdicts or scores. Nothing is judged, and the problem cannot be published, until you have made up for it in the programs, subtasks or limits.',
  'setting.waive': 'I have dealt with all of these: judge the problem as it is set here',
  'program.needs-install': 'To run this program, install {tools}, or rewrite it in JavaScript or TypeScript.',
  'program.native':
    'This program came in a package, and runs inside bubblewrap. You can edit it, or change the language and rewrite it.',
  'program.testlib':
    'It is called as testlib expects. Rewritten in JavaScript or TypeScript, it is called as described above.',
  'program.afterwards':
    'After the dialogue, what this interactor wrote is judged too: {how}. A rewritten interactor decides alone.',
  'program.other-files': 'Its other files: {list}',
  'program.arguments': 'Its arguments: {list}',
  'job.import': 'Importing a package',
  'desk.export': 'Export',
} as const;
