// Errors that a program raises on purpose, and those that come from files or from what lies round it.
import { anywhere, type Mistake } from './mistake';

const ASSERT_ADVICE = 'Check the values in its condition: either they are wrong, or the condition is.';

export const RAISED: Mistake[] = [
  [
    /^AssertionError: (.+)/,
    'An `assert` found its condition false, and says `$1`.',
    ASSERT_ADVICE,
    /\bassert\b/,
  ],
  [/^AssertionError/, 'An `assert` found its condition false.', ASSERT_ADVICE, /\bassert\b/],
  [
    /^TypeError: exceptions must derive/,
    '`raise` needs a kind of error, and not just a message.',
    'Write it like this: `raise ValueError("…")`.',
  ],
  [/^(\w+): (.+)/, 'The program raised `$1`, and nothing caught it.', 'Its message is `$2`.', /\braise $1\b/],
];

export const FAILURES: Mistake[] = [
  [
    /^FileNotFoundError/,
    'There is no such file.',
    'Check its name. A program here sees only the files that come with its task, and those that it has written in the same run.',
  ],
  [
    /^TypeError: write\(\) argument must be str, not (\w+)/,
    '`write` takes only text, and has been given @1.',
    'Turn it into text first, with `str(…)`.',
  ],
  [
    /^UnsupportedOperation: not readable/,
    'This file was opened for writing, so it cannot be read.',
    'Close it, and open it again with `"r"`.',
  ],
  [
    /^UnsupportedOperation: not writable/,
    'This file was opened for reading, so it cannot be written to.',
    'Open it with `"w"` to start it afresh, or `"a"` to add to its end.',
  ],
  [
    /^ValueError: invalid mode: (.+)/,
    '`$1` is not a way to open a file.',
    'Use `"r"` to read, `"w"` to write, or `"a"` to add.',
  ],
  [
    /^ValueError: I\/O operation on closed file/,
    'This file has already been closed.',
    'A file closes when its `with` block ends. Use it inside that block, or open it again.',
    anywhere(/^\s*with\b/),
  ],
  [
    /^ValueError: I\/O operation on closed file/,
    'This file has already been closed.',
    'Close it later, or open it again.',
  ],
  [/^EOFError/, 'It asked for more input than there was.', 'Check how many times it calls `input()`.'],
  [
    /^RecursionError/,
    'A function keeps calling itself, and never stops.',
    'Give it a case that returns without another call, and make each call come closer to it.',
  ],
  [
    /^MemoryError/,
    'The program has run out of memory.',
    'Look for a value that is huge, or that grows without end.',
  ],
  [
    /^(PermissionError|URLError|gaierror)/,
    'A program here cannot reach the network or the device.',
    'To do that, save it as a file and run it in Python on a computer.',
  ],
];
