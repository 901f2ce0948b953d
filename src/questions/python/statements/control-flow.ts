import { holds, prints, type Row } from '../statement';

export const CONTROL_FLOW: Row[] = [
  [
    91,
    'if 3 > 5:\n    print("yes")\nelse:\n    print("no")',
    prints('no'),
    'The test is false, so the `else` block runs.',
  ],
  [
    92,
    'print(list(range(3)))',
    prints('[1, 2, 3]'),
    '`range` starts at 0 and stops before its end, giving `[0, 1, 2]`.',
  ],
  [
    93,
    'total = 0\nfor n in [1, 2, 3]:\n    total += n\nprint(total)',
    prints('6'),
    'The loop adds each item to the total in turn.',
  ],
  [94, '5 in range(1, 5)', holds, '`range` stops just before its end, so the last number is 4.'],
  [
    95,
    'n = 3\nwhile n > 0:\n    n -= 1\nprint(n)',
    prints('0'),
    'The loop goes on until `n > 0` is false, which happens at 0.',
  ],
  [
    96,
    'n = 0\nfor letter in "map":\n    n += 1\nprint(n)',
    prints('1'),
    'A loop visits each character of a string, so this counts 3.',
  ],
  [
    97,
    'n = 9\nif n > 1:\n    print("A")\nelif n > 5:\n    print("B")',
    prints('B'),
    'Only the first true branch runs, so this prints A.',
  ],
  [
    98,
    'for n in range(9):\n    if n == 2:\n        break\nprint(n)',
    prints('2'),
    '`break` leaves the loop at once, and `n` keeps its value.',
  ],
  [
    99,
    'total = 0\nfor n in [1, 2, 3]:\n    if n == 2:\n        continue\n    total += n\nprint(total)',
    prints('1'),
    '`continue` skips only that round, so the total is 1 + 3.',
  ],
  [
    100,
    'print(list(range(0, 7, 3)))',
    prints('[0, 3, 6]'),
    'The third argument of `range` is the size of each step.',
  ],
  [
    101,
    'print("full" if [] else "empty")',
    prints('full'),
    'An empty list counts as false, so this prints `empty`.',
  ],
  [
    102,
    'n = 0\nfor a in range(2):\n    for b in range(3):\n        n += 1\nprint(n)',
    prints('6'),
    'The inner loop runs 3 times for each of the 2 outer rounds.',
  ],
  [
    103,
    'for i, c in enumerate("x"):\n    print(i, c)',
    prints('1 x'),
    '`enumerate` counts from 0 unless told otherwise.',
  ],
  [
    104,
    'for n in [1, 2]:\n    pass\nelse:\n    print("done")',
    prints('done'),
    'A loop’s `else` runs when the loop ends without `break`.',
  ],
  [
    105,
    'print(list(range(3, 0)))',
    prints('[3, 2, 1]'),
    'Counting down needs a step of −1; without it the range is empty.',
  ],
  [
    106,
    'n = 5\nif n == 1 or 2:\n    print("hit")',
    prints('hit'),
    'This means `(n == 1) or 2`, and 2 always counts as true.',
  ],
  [
    107,
    'pairs = zip("abc", [1, 2])\nlen(list(pairs)) == 3',
    holds,
    '`zip` stops at the end of the shorter input, making 2 pairs.',
  ],
  [108, 'all([])', holds, '`all` is false only if some item is false, and there are none.'],
];
