import { holds, prints, raises, type Row } from '../statement';

export const FUNCTIONS: Row[] = [
  [
    109,
    'def double(n):\n    return n * 2\nprint(double(4))',
    prints('8'),
    'The call is replaced by the value that the function returns.',
  ],
  [
    110,
    'def hail():\n    print("ahoy")',
    prints('ahoy'),
    '`def` only defines a function; nothing runs until it is called.',
  ],
  [
    111,
    'def add(a, b=10):\n    return a + b\nprint(add(1))',
    prints('11'),
    'A parameter that is left out takes its default.',
  ],
  [
    112,
    'def take(a, b):\n    return a - b\nprint(take(2, 5))',
    prints('3'),
    'Arguments fill parameters in order, so this is 2 − 5, or −3.',
  ],
  [113, 'print(max(3, 9, 4))', prints('9'), '`max` returns the largest of its arguments.'],
  [
    114,
    'def f():\n    return 1\n    return 2\nprint(f())',
    prints('2'),
    'The first `return` ends the function, so this prints 1.',
  ],
  [115, 'def f():\n    2 + 2\nprint(f())', prints('None'), 'A function with no `return` gives back `None`.'],
  [
    116,
    'def take(a, b):\n    return a - b\nprint(take(b=1, a=5))',
    prints('-4'),
    'Keyword arguments go by name, not order, so this is 5 − 1.',
  ],
  [
    117,
    'def f(a, b):\n    return a\nf(1)',
    raises('TypeError'),
    'Every parameter without a default needs an argument.',
  ],
  [
    118,
    'def f():\n    return 1, 2\ntype(f()) is list',
    holds,
    'Values separated by commas are returned as a tuple.',
  ],
  [
    119,
    'inc = lambda n: n + 1\nprint(inc(inc(1)))',
    prints('3'),
    'A `lambda` is a small function, and it is applied twice here.',
  ],
  [
    120,
    'def f():\n    return 5\nf == 5',
    holds,
    'Without brackets `f` is the function itself, not its result.',
  ],
  [
    121,
    'def f(*args):\n    return len(args)\nprint(f(7, 8, 9))',
    prints('3'),
    '`*args` gathers all the positional arguments into a tuple.',
  ],
  [
    122,
    'def f(bag=[]):\n    bag.append(1)\n    return bag\nf()\nprint(f())',
    prints('[1]'),
    'A default is made once and shared by every call, so this is `[1, 1]`.',
  ],
  [
    123,
    'def f(n):\n    if n == 0:\n        return 1\n    return n * f(n - 1)\nprint(f(3))',
    prints('6'),
    'The function calls itself to work out 3 × 2 × 1 × 1.',
  ],
  [
    124,
    'words = ["bb", "c", "aaa"]\nprint(min(words, key=len))',
    prints('aaa'),
    'With `key=len` the shortest word wins, which is `c`.',
  ],
  [
    125,
    'def f(a, b):\n    return a * b\nprint(f(*[2, 5]))',
    prints('10'),
    'A `*` in a call spreads a list into separate arguments.',
  ],
  [
    126,
    'def f(**named):\n    return named\ntype(f(a=1)) is tuple',
    holds,
    '`**` gathers keyword arguments into a dict.',
  ],
];
