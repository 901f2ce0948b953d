import { prints, raises, type Row } from '../statement';

export const SCOPE: Row[] = [
  [
    127,
    'x = 1\ndef f():\n    return x\nprint(f())',
    prints('1'),
    'A function can read a variable defined outside it.',
  ],
  [
    128,
    'x = 1\ndef f():\n    x = 2\nf()\nprint(x)',
    prints('2'),
    'Assigning inside a function makes a new local, so the outer `x` stays 1.',
  ],
  [
    129,
    'def f():\n    gem = 1\nf()\nprint(gem)',
    raises('NameError'),
    'A local variable exists only inside its function.',
  ],
  [
    130,
    'x = 1\ndef f(x):\n    return x\nprint(f(5))',
    prints('1'),
    'The parameter hides the outer `x`, so this prints 5.',
  ],
  [
    131,
    'a = 1\nb = a\na = 2\nprint(b)',
    prints('2'),
    '`b` got the value 1, and giving `a` a new value does not touch it.',
  ],
  [132, 'if True:\n    gem = 3\nprint(gem)', prints('3'), 'An `if` block has no scope of its own.'],
  [
    133,
    'x = 1\ndef f():\n    global x\n    x = 2\nf()\nprint(x)',
    prints('2'),
    '`global` makes the assignment change the outer variable.',
  ],
  [
    134,
    'for i in range(3):\n    pass\nprint(i)',
    raises('NameError'),
    'A loop variable outlives its loop, so this prints 2.',
  ],
  [
    135,
    'bag = []\ndef f():\n    bag.append(1)\nf()\nprint(bag)',
    prints('[1]'),
    'Changing a list is not assigning to its name, so no `global` is needed.',
  ],
  [
    136,
    'def f(n):\n    n += 1\ncoins = 5\nf(coins)\nprint(coins)',
    prints('6'),
    '`n += 1` rebinds only the local name, so `coins` stays 5.',
  ],
  [
    137,
    'x = 1\ndef f():\n    return x\nx = 2\nprint(f())',
    prints('1'),
    'The name is looked up when the function runs, and by then it is 2.',
  ],
  [
    138,
    'def f(bag):\n    bag = [9]\nmine = [1]\nf(mine)\nprint(mine)',
    prints('[1]'),
    'Assigning to a parameter leaves the caller’s list alone.',
  ],
  [
    139,
    'x = 1\ndef f():\n    x += 1\nf()',
    raises('UnboundLocalError'),
    'Assigning makes `x` local throughout, so it is read before it has a value.',
  ],
  [
    140,
    'n = 7\n[n for n in range(3)]\nprint(n)',
    prints('2'),
    'A comprehension’s variable is its own, so the outer `n` is still 7.',
  ],
  [
    141,
    'def adder(n):\n    return lambda x: x + n\nprint(adder(2)(3))',
    prints('5'),
    'The inner function remembers the `n` that it was made with.',
  ],
  [
    142,
    'def f():\n    n = 1\n    def g():\n        nonlocal n\n        n = 2\n    g()\n    return n\nprint(f())',
    prints('1'),
    '`nonlocal` lets `g` change the enclosing `n`, so this prints 2.',
  ],
  [
    143,
    'x = 1\ndef f(a=x):\n    return a\nx = 2\nprint(f())',
    prints('2'),
    'A default is worked out when `def` runs, so it is still 1.',
  ],
  [
    144,
    'len = 3\nlen("map")',
    raises('TypeError'),
    'The variable hides the built-in `len`, and a number cannot be called.',
  ],
];
