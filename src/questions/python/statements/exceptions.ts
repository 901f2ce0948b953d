import { prints, raises, type Row } from '../statement';

export const EXCEPTIONS: Row[] = [
  [145, '1 / 0', raises('ZeroDivisionError'), 'Dividing by zero is an error in Python, not infinity.'],
  [146, '0 / 1', raises('ZeroDivisionError'), 'Only dividing by zero fails; zero divided by 1 is 0.0.'],
  [147, 'int("ten")', raises('ValueError'), '`int` reads digits, not words.'],
  [148, '[1, 2, 3][3]', raises('IndexError'), 'A list of three items has only the indexes 0, 1 and 2.'],
  [
    149,
    'print("age " + 7)',
    prints('age 7'),
    'A string and a number cannot be added, so this raises `TypeError`.',
  ],
  [
    150,
    'try:\n    print("calm")\nexcept ValueError:\n    print("storm")',
    prints('storm'),
    'An `except` block runs only after an error, so this prints `calm`.',
  ],
  [
    151,
    'try:\n    int("x")\n    print("calm")\nexcept ValueError:\n    print("storm")',
    prints('storm'),
    'An error skips the rest of the `try` block.',
  ],
  [152, '{"a": 1}["b"]', raises('IndexError'), 'A missing dict key raises `KeyError`.'],
  [153, 'word = "cat"\nword[0] = "b"', raises('TypeError'), 'Strings cannot be changed in place.'],
  [
    154,
    'try:\n    1 / 0\nexcept ValueError:\n    print("caught")',
    prints('caught'),
    '`except` catches only the kind it names, so `ZeroDivisionError` escapes.',
  ],
  [
    155,
    'spot = (1, 2)\nspot.append(3)',
    raises('AttributeError'),
    'Tuples cannot change, so they have no `append`.',
  ],
  [156, 'int(" 42 ")', raises('ValueError'), '`int` ignores spaces around the digits and gives 42.'],
  [
    157,
    'def f():\n    try:\n        return 1\n    finally:\n        print("tidy")\nf()',
    prints('tidy'),
    'A `finally` block runs even when `try` returns.',
  ],
  [
    158,
    'print(int("3.5"))',
    prints('3'),
    '`int` accepts only whole numbers in text, so this raises `ValueError`.',
  ],
  [
    159,
    'try:\n    n = 1\nexcept ValueError:\n    n = 2\nelse:\n    n = 3\nprint(n)',
    prints('3'),
    'The `else` block runs when `try` raised nothing.',
  ],
  [
    160,
    'try:\n    [][0]\nexcept Exception:\n    print("A")\nexcept IndexError:\n    print("B")',
    prints('B'),
    'The first matching `except` wins, and `Exception` matches, so this prints A.',
  ],
  [161, 'a, b = [1, 2, 3]', raises('ValueError'), 'Unpacking needs exactly as many names as values.'],
  [
    162,
    'False and 1 / 0',
    raises('ZeroDivisionError'),
    '`and` stops at a false left side, so the division never runs.',
  ],
];
