export const workbench = {
  'unit.characters': { one: '{count} character', other: '{count} characters' },
  'text.copy': 'Copy',
  'text.copied': 'Copied',
  'diff.show-spaces': 'Show spaces and tabs',
  'diff.other-answers': 'This problem has a checker, so other answers than the one shown may be right too.',
  'submission.open-in-editor': 'Open in the editor',

  'tab.all': 'Pages of this problem',
  'tab.statement': 'Statement',
  'tab.editorial': 'Editorial',
  'tab.solutions': 'Solutions',
  'tab.golf': 'Golf board',
  'tab.drafts': 'Your drafts',
  'problem.solved-by-you': 'Solved',
  'problem.difficulty': 'Difficulty',
  'problem.topics': 'Topics',
  'problem.to-editor': 'Go to the editor',
  'problem.back': 'Back to the problem',

  'workbench.keys': 'Ctrl+Enter submits, Ctrl+Shift+Enter runs. Esc and then Tab leaves the editor.',
  'workbench.reset': 'Start over',
  'workbench.reset.hint': 'Brings the starter code back. Ctrl+Z undoes it.',
  'workbench.unreachable': 'The site did not answer. Your code is still here: try again.',
  'workbench.too-large':
    'This is too much to send. The limit is {sourceKib} KiB for the source code, and {inputKib} KiB for your input.',
  'editor.completions': 'Suggestions',
  'editor.control-character': 'Control character',
  'editor.selection-deleted': 'The selection was deleted',
  'draft.saved': 'Draft saved',
  'draft.unsaved': 'The draft is not saved',
  'draft.set-aside': 'This is not the code of your draft. Your draft is kept, even if you edit this.',
  'draft.guest-code': 'This tab has code that was typed before logging in.',
  'draft.history':
    'A draft is kept here when other code replaces it, and now and then while you type. The limit is {limit}, and the oldest goes first.',
  'draft.none': 'You have no draft for this problem yet.',
  'draft.current': 'Current draft',
  'draft.earlier': 'Earlier draft {number}',
  'draft.other-user': 'Another user has logged in since this page was opened.',
  'upload.open': 'Open a file',
  'upload.not-text': 'This file is not text in a known encoding. Choose a source file, saved as UTF-8.',
  'upload.too-large': 'This file is larger than the limit of {limitKib} KiB.',
  'upload.unreadable': 'This file could not be read.',

  'run.button': 'Run',
  'run.running': 'Running…',
  'run.on': 'Run on:',
  'run.own-input': 'My input',
  'run.own-input.hint': 'If the input is valid, the reference answer is shown beside yours.',
  'run.usual-symbols': 'Type it with the symbols of the statement, even if you chose your own.',
  'run.input-too-large': 'Your input is larger than the limit of {limitKib} KiB.',
  'run.right': 'Right answer',
  'run.not-submitted': 'This was only a run. Submit the solution to have it judged on all the tests.',
  'run.finished': 'The program finished',
  'run.no-answer': 'There is no reference answer for this input, so the output was not checked.',
  'run.invalid-input': 'This input does not follow the statement. The validator says:',
  'run.reference': 'Reference answer',

  'function.title': 'Answering with a function',
  'function.lead':
    'In place of a program, you may send a function. It gets the input as arguments, and returns the answer:',
  'function.help':
    'Where a problem shows a signature, a solution may be a function that gets the input as arguments and returns the answer.',
  'function.forms':
    'Name it solve, or leave it as the last expression, such as f=x=>… or lambda x: …. In JavaScript it may also be exported, and may be async.',
  'function.program':
    'Code that reads the input or prints by itself is judged as a program, so debug on stderr.',
  'function.languages': 'A function may be in: {list}.',

  'choices.title': 'Own notation',
  'choices.lead':
    'Type one character in place of any symbol, and the input is translated for your solution. An empty field keeps the symbol.',
  'choices.rows': 'A function gets each row as',
  'choices.rows.strings': 'a string',
  'choices.rows.arrays': 'an array of characters',
  'choices.rows-not-offered': 'This problem does not offer rows as arrays.',
  'choices.unknown-symbol': 'This problem has no symbol “{symbol}” to replace.',
  'choices.not-one-character': 'Put exactly one printable character in place of “{symbol}”.',
  'choices.clash':
    '“{other}” and “{symbol}” would both be written “{character}”. Give each a character of its own.',

  'golf.rules': 'Golf rules',
  'golf.rules.goal': 'Among accepted solutions, the shortest wins.',
  'golf.rules.length':
    'Length is counted in UTF-8 bytes. A line break is one byte (CRLF becomes LF), and one final line break is free. Characters are shown too, but do not decide places.',
  'golf.rules.board':
    'Each language has its own board, with the best solution of each user. Of equal lengths, the earlier goes first.',
  'golf.bytes': 'Bytes',
  'golf.characters': 'Characters',
  'golf.length': 'Length',
  'golf.place': 'Place',
  'golf.record': 'Record',
  'golf.own-best': 'Your best',
  'golf.progress': 'Your progress',
  'golf.empty': 'No solution has been accepted in this language yet. The first one sets the record.',
  'golf.not-golf': 'This problem is not scored by length.',

  'editorial.none': 'This problem has no editorial.',
  'editorial.closed': 'The editorial gives the solution away',
  'editorial.closed.why':
    'It opens by itself when you solve the problem. If you are stuck, you can ask for the explanation now, without its code.',
  'editorial.code-closed': 'This code opens when you solve the problem.',
  'editorial.reveal': 'Show me the editorial',
  'editorial.untranslated':
    'This editorial has not been translated into English yet. Language shown: {language}.',

  'share.start': 'Share this solution',
  'share.stop': 'Stop sharing',
  'share.is-private': 'Now only you and the admins can read it.',
  'share.is-shared': 'Everyone who has solved the problem can read it.',
  'share.see-others': 'Solutions of others',
  'share.how':
    'Their authors chose to share these solutions. To share yours, open one of your accepted submissions.',
  'share.none': 'Nobody has shared a solution yet.',
  'share.closed': 'Solve the problem first',
  'share.closed.why': 'Shared solutions are open to those who have solved the problem.',
  'share.not-yours': 'Only its author can share a solution.',
  'share.not-accepted': 'Only an accepted solution can be shared.',
} as const;
